"""Runs the benchmarks, and ends with status 1 if any target was missed."""

import argparse
import sys

from benchmarks import (
    answers,
    entrants,
    growth,
    hall,
    neighbours,
    pegs,
    reviews,
    scores,
    search,
    small_host,
    small_sizes,
    texts,
    throughput,
    watching,
)

BENCHMARKS = {
    "moves": throughput.moves_a_second,
    "crowd": throughput.many_connections,
    "memory": throughput.memory_under_load,
    "small-host": small_host.least_memory,
    "long-game": growth.long_game,
    "many-games": growth.many_games,
    "positions": small_sizes.hard_positions,
    "tables": search.making_tables,
    "large": search.large_cards,
    "solver-memory": search.solver_memory,
    "busy-solvers": search.moves_beside_busy_solvers,
    "pegs": pegs.more_pegs,
    "lost-games": small_sizes.lost_games,
    "second-games": small_sizes.second_games,
    "listings": reviews.long_listings,
    "rows": answers.many_rows,
    "reasoning-gym": scores.against_reasoning_gym,
    "library": scores.in_the_library,
    "scores": scores.over_http,
    "near-misses": texts.near_misses,
    "awkward-text": texts.awkward_text,
    "hard-reviews": reviews.beyond_proof,
    "entrants": entrants.many_entrants,
    "hall": hall.lecture_hall,
    "watchers": watching.many_watchers,
    "deleting": neighbours.deleting,
    "bulk": neighbours.bulk_requests,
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


if __name__ == "__main__":
    main()
