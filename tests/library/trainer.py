"""A trainer that makes its first search in threads, forked workers and spawned ones at once."""

import multiprocessing
import platform
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import stackpar

SETUPS = [
    {"puzzle": "abacostack", "card": "BAAA-ABBB-DCCC-CDDD"},
    {"puzzle": "hanoi", "blocks": 9, "pegs": 4},
]


def work(setup):
    platform.machine()  # Numba asks too, and on Windows Python 3.11 runs `ver` the first time.
    started = []
    sys.addaudithook(lambda event, _: event == "subprocess.Popen" and started.append(event))
    moves = stackpar.solve(setup).moves
    return len(moves), stackpar.score(setup, moves), started


if __name__ == "__main__":
    methods = [each for each in sys.argv[1:] if each in multiprocessing.get_all_start_methods()]
    pools = [ProcessPoolExecutor(2, multiprocessing.get_context(each)) for each in methods]
    # Threads go first, so that the fork comes while they are at work.
    results = [pool.map(work, SETUPS * 2) for pool in [ThreadPoolExecutor(4), *pools]]
    print(
        {str(each) for outcomes in results for each in outcomes} == {str(work(s)) for s in SETUPS}
    )
    print(*map(work, SETUPS))
