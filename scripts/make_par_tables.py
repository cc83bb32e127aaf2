"""Write the par tables that ship in the package: `python scripts/make_par_tables.py [3x3 ...]`."""

import sys
from functools import partial

from rich.progress import Progress

from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES, table_path
from stackpar_puzzles.abacostack.solver.enumeration import count_positions, enumerate_positions


def main(names: list[str]) -> None:
    sizes = {str(size): size for size in TABLED_SIZES}
    if unknown := set(names) - sizes.keys():
        sys.exit(f"No table for {', '.join(sorted(unknown))}. Choose from {', '.join(sizes)}.")
    with Progress() as progress:
        for name in names or sizes:
            bar = progress.add_task(name, total=count_positions(sizes[name]))
            found = enumerate_positions(sizes[name], on_progress=partial(progress.advance, bar))
            table_path(sizes[name]).write_bytes(found.pars)
            progress.update(bar, total=found.reachable, description=f"{name} {found.reachable:,}")


if __name__ == "__main__":
    main(sys.argv[1:])
