"""Finding Hanoi's moves in a text, and settling what their pegs and blocks are called."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from types import MappingProxyType
from typing import Any

from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.hanoi import rules
from stackpar_puzzles.hanoi.rules import BLOCKS_BY_PEGS, Board, WrittenMove
from stackpar_puzzles.hanoi.search import SIGNS, routes_in, tuples_in, words_of
from stackpar_puzzles.hanoi.wording import KINDS_OF_WORD, letters_on, name_the_pegs, read_wording
from stackpar_puzzles.listings.finder import Entry, Evidence, Finder, Setting, remembering
from stackpar_puzzles.text import as_text, folded, listed, normalised, quote

_NUMBER = re.compile(r"-?[0-9]+")
_PEG_LIST = re.compile(r"[\[(][0-9, ]*+[\])]")
_SPOILT_TUPLE = re.compile(r"""([\[(]?)[\w'"?. ]{,6}(?:,[\w'"?. ]{,6}){1,2}[\])]?""")
_LETTER = re.compile(r"(?<![A-Za-z\xc0-\u052f])[A-E](?![A-Za-z\xc0-\u052f]| ?[:=] ?[\[(0-9|])")
_ROLE = re.compile(r"\b(?:(source)|(destination|target)|(auxiliary|spare|helper))\b", re.IGNORECASE)


class HanoiFinder(Finder):
    words = frozenset({*SIGNS, "smaller", "larger", "one", "single"} - {"all", "them", "both"})
    columns = MappingProxyType(
        {
            "block": KINDS_OF_WORD["disk"].split(),
            "from": ["from", *KINDS_OF_WORD["source"].split()],
            "to": ["to", *KINDS_OF_WORD["target"].split()],
        }
    )

    def __init__(self, setting: Setting) -> None:
        self._setting, self._names = setting, tuple(setting.peg_names or ())
        self._peg_count, self._blocks = len(setting.start), rules.count_blocks(setting.start)
        own = {folded(name): peg for peg, name in enumerate(self._names)}
        self._pegs, self.most_in_a_row = own or letters_on(self._peg_count), self._peg_count - 1
        words = (name for name in self._pegs if not name.isdigit())
        self.peg_words = tuple(sorted(words, key=len, reverse=True))

    @staticmethod
    def stand_in_for(start: Board, goal: Board) -> tuple[Board, Board]:
        """Of a start, it only matters whether it is a whole tower, and where that stands."""
        tower = max(goal)
        return start if tower in start else (tower[:1], tower[1:], *[()] * (len(goal) - 2)), goal

    def search(self, text: str) -> list[Entry]:
        names = self.peg_words if self._names else ()
        signs, unrated, found = _candidates_in(self._without_board(text), names)
        tuples, routes = list(map(self._rated, unrated)), list(found)
        is_tuple_first = tuples and (not routes or tuples[0].span < routes[0].span)
        for entries in tuples if is_tuple_first else [], routes:
            if any(entry.parts for entry in entries):
                return entries
        # A game also reads a few forms that have no word between their pegs.
        if not self._names and (wording := read_wording(as_text(text), self._peg_count)):
            source, target, block = ("" if each is None else str(each) for each in wording)
            return [Entry(text, (source, target), block or None, "words")]
        is_outline = {"s", "t"} <= signs  # As in `Move 2 disks from A to B`.
        guess, spoilt = [] if is_outline else self._guess(text), _SPOILT_TUPLE.fullmatch(text)
        if spoilt and not routes and {"p", "n"} & signs:
            return [Entry(text, form=f"{'(' * len(spoilt[1])},", evidence=Evidence.TUPLE)]
        return guess if guess and (guess[0].parts or not routes) else routes

    def _without_board(self, text: str) -> str:
        """A list for each peg, with no block twice, may end a line."""
        pegs = list(_PEG_LIST.finditer(text, max(0, len(text) - 200)))[-self._peg_count :]
        blocks = [block for peg in pegs for block in _NUMBER.findall(peg[0])]
        is_board = len(pegs) == self._peg_count and len({*blocks, "0"}) == len(blocks) + 1
        is_last = is_board and not any(map(str.isalpha, text[pegs[-1].end() :]))
        return text[: pegs[0].start()].rstrip("[( ") if is_last else text

    def _rated(self, entry: Entry) -> Entry:
        values = [*filter(None, [entry.block]), *entry.parts]
        numbers = [int(each) for each in values if each.isdecimal()]
        is_sorted = len(numbers) == len(values) > 0 and sorted({*numbers}) in (
            numbers,
            numbers[::-1],
        )
        is_stack = is_sorted and min(numbers) > 0 and max(numbers) <= self._blocks
        pegs = {*entry.parts} & {*self._pegs, *map(str, range(self._peg_count + 1))}
        if (self._names or not numbers) and self._pegs.keys().isdisjoint(entry.parts):
            return entry._replace(parts=())
        if len(pegs) < 2 or entry.block == "0" or (is_stack and entry.block):
            return entry._replace(evidence=Evidence.UNLIKELY_TUPLE)
        may_count = entry.text.isdigit() and entry.text[0] != "0"
        return entry._replace(evidence=Evidence.TUPLE_OR_BOARD) if is_stack or may_count else entry

    def _guess(self, text: str) -> list[Entry]:
        """In any language, a line that names two pegs may be a move from one to the other."""
        start, goal, spelt = self._setting.start, self._setting.goal, text
        if self._peg_count == 3 and self._blocks in map(len, start) and not _LETTER.search(text):
            ends = [rules.tower_peg(start), rules.tower_peg(goal)]
            letters = ["ABC"[peg] for peg in (*ends, *{0, 1, 2}.difference(ends))]
            spelt = _ROLE.sub(lambda role: letters[(role.lastindex or 0) - 1], text)
        spelt = spelt if _LETTER.search(spelt) else spelt.upper()
        pegs = tuple(each.lower() for each in _LETTER.findall(spelt) if each.lower() in self._pegs)
        shape = _NUMBER.sub("0", _LETTER.sub("A", spelt))
        entry = Entry(text, pegs if pegs[1:] else (), form=shape, evidence=Evidence.TWO_PEGS)
        return [entry] if 1 <= len(pegs) <= 2 and "[]" not in text else []

    def entry_of(self, value: object) -> Entry:
        items = list(value.values()) if isinstance(value, dict) else value
        if isinstance(items, list) and items[1:2] and {*map(type, items)} <= {str, int, float}:
            value = json.dumps(value, ensure_ascii=False)
        return _only_entry_in(value, self) if isinstance(value, str) else Entry(quote(value))

    def read(
        self, entries: Sequence[Entry], first_peg: int | None = None
    ) -> tuple[list[Any], int | None]:
        distinct = set(entries)
        numbers = set(filter(_NUMBER.fullmatch, {part for each in distinct for part in each.parts}))
        first_peg = self._setting.first_peg if first_peg is None else first_peg
        if first_peg is None:
            first_peg = int(str(self._peg_count) in numbers and "0" not in numbers)
        known = {
            each: self._move_between(each.parts, each.block, first_peg) or self._not_a_move(each)
            for each in distinct
        }
        moves = list(map(known.__getitem__, entries))
        return moves, first_peg if numbers and not self._names else None

    @lru_cache(maxsize=4096)  # noqa: B019 (Finders are kept for long in any case.)
    def _move_between(
        self, pegs: tuple[str, ...], name: str | None, first_peg: int
    ) -> WrittenMove | None:
        # Among more than three blocks, a size does not say which is meant.
        by_size = {"small": 1, "medium": 2, "large": self._blocks} if self._blocks <= 3 else {}
        block = int(name) if name and _NUMBER.fullmatch(name) else by_size.get(name or "")
        match [self._pegs.get(peg) for peg in pegs]:
            case [int(source), int(target)]:
                return WrittenMove(source, target, block, self._names or "ABC")
            case [None, None] if not self._names and all(map(_NUMBER.fullmatch, pegs)):
                source, target = (int(peg) - first_peg for peg in pegs)
                return WrittenMove(source, target, block, "123" if first_peg else "012")
        return None

    def _not_a_move(self, entry: Entry) -> MalformedMove:
        own = self._names and f"Name two of the pegs {listed(list(map(quote, self._names)))}"
        how = own or name_the_pegs(self._peg_count)
        return MalformedMove(f"'{quote(entry.text)}' is not a move. {how}.")

    def other_readings(self, entries: Sequence[Entry]) -> Iterator[tuple[str, Iterable[Any]]]:
        moves, first_peg = self.read(entries)
        if any(isinstance(move, MalformedMove) for move in moves):
            return
        other = 1 - (first_peg or 0)
        advice = f"These moves win with pegs from {other}. For that, set `first_peg` to {other}."
        yield advice, self.read(entries, other)[0]
        turned = (move._replace(source=move.target, target=move.source) for move in moves)
        yield "These moves win if each names its target first, which a `template` can say.", turned
        if None in (blocks := [move.block for move in moves]):
            return
        shifted = {e: Entry(e.text, (str(e.block), e.parts[0]), e.parts[1]) for e in set(entries)}
        advice = (
            "These moves win if the block comes last, as in the `template` {from} {to} {block}."
        )
        yield advice, self.read([shifted[entry] for entry in entries])[0]
        counts = len(moves) > self._peg_count and all(b == a + 1 for a, b in pairwise(blocks))
        for how, renumbered in {
            "from 0": [each + 1 for each in blocks],
            "from the largest": [self._blocks + 1 - each for each in blocks],
            "the moves": [None] * len(moves) if counts else blocks,
        }.items():
            yield (
                f"The numbers that were read as blocks seem to count {how}, but block 1 is the "
                "smallest. To judge the pegs alone, give a `template` with {*} in their place.",
                (move._replace(block=block) for move, block in zip(moves, renumbered, strict=True)),
            )

    def advice(
        self, entries: Sequence[Entry], start: Board, end: Board, goal: Board
    ) -> Iterator[str]:
        if end not in (start, goal) and self._blocks in map(len, end):
            peg = rules.tower_peg(end)
            yield (
                f"The whole tower ends on peg {peg}, and the goal is peg {rules.tower_peg(goal)}, "
                f"counted from 0. If that was the task, set `target_peg` to {peg}. "
                "If the pegs only have their names in another order, give `peg_names`."
            )
        named = {part for entry in entries for part in entry.parts}
        for pegs in range(self._peg_count + 1, max(BLOCKS_BY_PEGS) + 1):
            wider = start + ((),) * (pegs - self._peg_count)
            if named & {str(pegs - 1), "abcde"[pegs - 1], str(pegs)} and self._wins(wider, entries):
                yield f"These moves win on {pegs} pegs. For that, set `pegs` to {pegs}."

    def _wins(self, board: Board, entries: Sequence[Entry]) -> bool:
        for move in HanoiFinder(self._setting._replace(start=board)).read(entries)[0]:
            if isinstance(move, MalformedMove) or not rules.is_valid_move(board, move):
                return False
            board = rules.make_move(board, move)
        return rules.is_game_complete(board)


@remembering
def _candidates_in(text: str, names: tuple[str, ...]) -> tuple[set[str], list[Entry], list[Entry]]:
    """A line's signs, tuples and routes, which are the same in every game."""
    words = words_of(text, names)
    return set(words.signs), tuples_in(words), list(routes_in(words))


@remembering
def _only_entry_in(text: str, finder: HanoiFinder) -> Entry:
    match finder.search(normalised(as_text(text))):
        case [entry] if entry.evidence is not Evidence.TWO_PEGS:
            return Entry(quote(text), entry.parts, entry.block)
    return Entry(quote(text))
