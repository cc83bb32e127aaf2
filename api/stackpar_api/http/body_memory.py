"""The memory that requests hold while they wait. Each worker counts for itself."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stackpar_models.problems import Refusal

MAX_PER_ADDRESS, MAX_PER_WORKER = 128 * 2**20, 320 * 2**20
SMALL = 128 * 2**10
"""A body that takes no more is never counted, so a move is never refused."""
# The bytes, the text and its copy for a solver; and the Python object that each value becomes.
_PER_BYTE, _PER_VALUE = 5, 80
_BEFORE_A_VALUE = b"[{,:"


def memory_for(json: bytes) -> int:
    """Reckoned without parsing it: a list of empty lists takes 26 times its size in JSON."""
    return _PER_BYTE * len(json) + _PER_VALUE * sum(map(json.count, _BEFORE_A_VALUE))


class BodyMemory:
    def __init__(self) -> None:
        self._held = Counter[str]()

    @contextmanager
    def share(self, address: str, code: str) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts more bytes for one request, or refuses it with `code`."""
        wanted = held = 0

        def count(more: int) -> None:
            nonlocal wanted, held
            # Any body within the size limit must fit while it is its address's only one.
            wanted = min(wanted + more, MAX_PER_ADDRESS)
            if wanted > SMALL:
                self._take(address, wanted - held, code)
                held = wanted

        try:
            yield count
        finally:
            if held:
                self._held -= Counter({address: held})

    def _take(self, address: str, more: int, code: str) -> None:
        if self._held[address] + more > MAX_PER_ADDRESS:
            detail = "Large requests from your address are under way. Send this one after them."
        elif self._held.total() + more > MAX_PER_WORKER:
            detail = "Too many large requests are under way. Try again shortly."
        else:
            self._held[address] += more
            return
        raise Refusal(code, detail, headers={"Retry-After": "5"})
