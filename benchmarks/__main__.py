"""Runs the benchmarks, and ends with status 1 if any target was missed."""

import argparse
import sys

from benchmarks import growth, search, throughput

BENCHMARKS = {
    "moves": throughput.moves_a_second,
    "crowd": throughput.many_connections,
    "memory": throughput.memory_under_load,
    "long-game": growth.long_game,
    "many-games": growth.many_games,
    "exact": search.exact_answers,
    "plain-search": search.against_plain_search,
    "large": search.large_cards,
    "proofs": search.proofs,
    "dealing": search.dealing,
    "busy-solvers": search.moves_beside_busy_solvers,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark")
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    missed = False
    print("| what | measured | target | |\n| --- | --- | --- | --- |")
    for name in names:
        for what, measured, target, met in BENCHMARKS[name]():
            verdict = "" if not target else "met" if met else "MISSED"
            print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)
            missed |= not met
    sys.exit(missed)


main()
