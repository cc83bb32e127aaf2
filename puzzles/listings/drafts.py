"""Moves that come before a final answer are a draft, so they must not win by themselves."""

from collections.abc import Iterable

from puzzles.errors import MalformedMove
from puzzles.listings.answer import Part, announced_answer, marked_answer
from puzzles.listings.lines import TextLine
from puzzles.listings.listing_line import PATIENCE, LineReader, TooMuchText
from puzzles.puzzle import AnyPuzzle


def with_final_answer(puzzle: AnyPuzzle, text: str, found: list[TextLine]) -> list[TextLine]:
    """With an unreadable entry for a final answer that follows the moves, and is not those."""
    draft = [line for line in found if line.entries]

    def follows(part: Part) -> bool:
        return bool(draft) and part.lines(text).start > draft[-1].number

    if (final := marked_answer(text)) and follows(final):
        entry = "(a final answer without moves)"
    elif (final := announced_answer(text)) and follows(final):
        if not _holds_other_moves(puzzle, text[final.start : final.end], draft):
            return found
        entry = "(another final answer)"
    else:
        return found
    line = TextLine(final.lines(text).start, text[final.start : final.end], [entry])
    return sorted([*(each for each in found if each.number != line.number), line])


def _holds_other_moves(puzzle: AnyPuzzle, sentence: str, draft: list[TextLine]) -> bool:
    def read(entries: Iterable[object]) -> list[str]:
        return [str(puzzle.read_move(entry)) for entry in entries]

    try:
        drafted = read(entry for line in draft for entry in line.entries)
        final = read(LineReader(puzzle, len(drafted) + 1, PATIENCE).entries_in(sentence))
    except (MalformedMove, TooMuchText):
        return False
    return len(final) > 1 and final != drafted
