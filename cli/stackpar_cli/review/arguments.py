"""The command's arguments. It imports what it needs only when it runs, so `--help` is quick."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from stackpar_cli.common import PuzzleChoice
from stackpar_cli.new_file import NewFile

_PUZZLE, _READING, _ROWS, _REPORT = "The puzzle", "How to read", "Many answers", "The report"


class _Separator(StrEnum):
    COMMA = "comma"
    SEMICOLON = "semicolon"


def _option(panel: str, description: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=description, rich_help_panel=panel, **more)


PuzzleFlag = Annotated[
    PuzzleChoice | None,
    _option(_PUZZLE, "Needed only if no other option implies it.", case_sensitive=False),
]
CardFlag = Annotated[str | None, _option(_PUZZLE, "The card to reach, like BAA-ABB-CCC.")]
BlocksFlag = Annotated[int | None, _option(_PUZZLE, "Hanoi's number of blocks.")]
PegsFlag = Annotated[int | None, _option(_PUZZLE, "Hanoi's number of pegs; by default 3.")]
TargetPegFlag = Annotated[
    int | None, _option(_PUZZLE, "Where the tower must end, from 0; by default the last peg.")
]
StartFlag = Annotated[str | None, _option(_PUZZLE, "A board to start from, in JSON.")]


def review(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE",
            help="Lists of moves: files, folders, or patterns such as class/**/*.txt. "
            "Without any, standard input.",
        ),
    ] = None,
    puzzle: PuzzleFlag = None,
    card: CardFlag = None,
    blocks: BlocksFlag = None,
    pegs: PegsFlag = None,
    target_peg: TargetPegFlag = None,
    start: StartFlag = None,
    seconds: Annotated[
        float | None, _option(_PUZZLE, "How long to search for each list; by default 5.")
    ] = None,
    after: Annotated[
        str | None, _option(_READING, "Read only what follows the last such text.", metavar="TEXT")
    ] = None,
    answer: Annotated[
        str | None,
        _option(_READING, "last judges only the final answer of a text.", metavar="all|last"),
    ] = None,
    template: Annotated[
        str | None,
        _option(_READING, r"How a move is written, like 'de {from} a {to}'. \n begins a new line."),
    ] = None,
    peg_names: Annotated[
        str | None, _option(_READING, "What the pegs are called, in order, like src,aux,dst.")
    ] = None,
    first_peg: Annotated[int | None, _option(_READING, "1 if the pegs count from 1.")] = None,
    other_lines: Annotated[
        str | None,
        _option(_READING, "skip passes over other lines between moves.", metavar="reject|skip"),
    ] = None,
    rows: Annotated[
        str | None,
        _option(_ROWS, "JSON Lines, with an answer in each row. - is the input.", metavar="FILE"),
    ] = None,
    field: Annotated[
        str | None,
        _option(_ROWS, "The field with a row's answer, such as choices.0.text; by default moves."),
    ] = None,
    by: Annotated[
        str | None, _option(_ROWS, "Split the summary by this field of the rows.", metavar="FIELD")
    ] = None,
    summary: Annotated[
        bool, _option(_REPORT, "Count the verdicts, and give the mean score.", "--summary")
    ] = False,
    csv: Annotated[bool, _option(_REPORT, "Write CSV for a spreadsheet.", "--csv")] = False,
    separator: Annotated[
        _Separator | None,
        _option(_REPORT, "What parts the CSV's cells; by default a comma.", case_sensitive=False),
    ] = None,
    json: Annotated[bool, _option(_REPORT, "Write the reviews as a JSON list.", "--json")] = False,
    jsonl: Annotated[bool, _option(_REPORT, "Write a line of JSON for each.", "--jsonl")] = False,
    limit: Annotated[
        int | None,
        _option(_REPORT, "The steps that JSON lists; by default 1000, or none for rows."),
    ] = None,
    output: Annotated[
        Path | None, _option(_REPORT, "Write to this file.", "--output", "-o", dir_okay=False)
    ] = None,
    force: Annotated[bool, _option(_REPORT, "Replace that file if it exists.", "--force")] = False,
) -> None:
    """Judge lists of moves, as programs print them. The status is 1 unless all are solved."""
    from stackpar_cli.review.command import review_files, review_rows
    from stackpar_cli.review.output import Output

    forms = [name for name, wanted in {"csv": csv, "json": json, "jsonl": jsonl}.items() if wanted]
    contradictions = {
        f"Give --{' or --'.join(forms[:2])}, not both.": len(forms) > 1,
        "Give files or --rows, not both.": files and rows is not None,
        "--field is only for --rows.": field is not None and rows is None,
        "--by is only for --rows.": by is not None and rows is None,
        "--separator is only for --csv.": separator and not csv,
    }
    if message := next((message for message, holds in contradictions.items() if holds), None):
        raise typer.BadParameter(message)
    flags = {
        "puzzle": puzzle and puzzle.value,
        "card": card,
        "blocks": blocks,
        "pegs": pegs,
        "target_peg": target_peg,
        "start": start,
        "seconds": seconds,
        "after": after,
        "answer": answer,
        "template": template,
        "peg_names": peg_names,
        "first_peg": first_peg,
        "other_lines": other_lines,
        "limit": limit,
    }
    report = Output(
        form=next(iter(forms), "table"),
        separator="semicolon" if separator is _Separator.SEMICOLON else "comma",
        with_summary=summary or by is not None,
        by=by,
        file=NewFile.of(output, force),
    )
    if rows is None:
        raise typer.Exit(review_files(files or ["-"], flags, report))
    raise typer.Exit(review_rows(rows, field or "moves", flags, report))
