"""Draw docs/pars.png from the par tables: `python scripts/plot_pars.py`."""

from collections import Counter
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from stackpar_puzzles.abacostack.difficulty import DIFFICULTIES, par_band
from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES, table

_COLOURS = dict(zip(DIFFICULTIES, ["#56b4e9", "#e69f00", "#a4243b"], strict=True))


def main() -> None:
    figure = Figure(figsize=(9, 6), layout="constrained")
    for size, axes in zip(TABLED_SIZES, figure.subplots(3, 3).flat, strict=True):
        cards = Counter(table(size))
        for difficulty, colour in _COLOURS.items():
            pars = par_band(size, difficulty)
            axes.bar(pars, [cards[par] for par in pars], 1.6, color=colour, label=difficulty)
        axes.set_title(f"{size.stacks}×{size.depth}")
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 4, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=3)
    figure.supxlabel("par")
    figure.supylabel("cards")
    figure.savefig(Path(__file__).parents[1] / "docs" / "pars.png", metadata={"Software": None})


if __name__ == "__main__":
    main()
