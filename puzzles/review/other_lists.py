"""Signs that a text holds more than one list of moves."""

from dataclasses import replace
from itertools import groupby, pairwise

from puzzles.listings.answer import announced_answer, has_several_marked_answers, marked_answer
from puzzles.listings.lines import TextLine
from puzzles.listings.listing import Listing, read_listing
from puzzles.listings.phrases import is_bare
from puzzles.listings.reading import Reading
from puzzles.review.trial import Trial

_STARTS_TO_TRY = 5
"""At each end of a text."""
_MOST_TO_READ_AGAIN = 10_000
"""In characters. Long reasoning would cost more time than the advice on it is worth."""


def has_more_than_its_marked_answer(listing: Listing) -> bool:
    answer = marked_answer(listing.text)
    if answer is None:
        return False
    lines = answer.lines(listing.text)
    is_all = listing.lines[0] in lines and listing.lines[-1] in lines
    return not is_all or has_several_marked_answers(listing.text)


def has_moves_before_its_announced_answer(listing: Listing) -> bool:
    number = _announced_line(listing)
    return listing.lines[0] < number and number in listing.lines


def _announced_line(listing: Listing) -> int:
    said = announced_answer(listing.text)
    return said.lines(listing.text).start if said else 0


def is_followed_by_other_moves(listing: Listing, reading: Reading, trial: Trial) -> bool:
    """Whether moves stand after the final answer, and do more than go through it again."""
    rest = "".join(listing.text.split("\n", listing.found[-1].number)[listing.found[-1].number :])
    later = _moves_in(rest, reading, trial)
    if not later and (said := announced_answer(rest)):
        later = _moves_in(said.of(rest), reading, trial)
    if len(later) < 2:
        return False
    read_move = trial.puzzle.read_move
    answer = (str(read_move(entry)) for entry in listing.entries if trial.is_move(entry))
    return not all(str(read_move(move)) in answer for move in later)


def longer_list(listing: Listing, reading: Reading, trial: Trial) -> list[object]:
    """All the text's moves, if they are more than a final answer that nothing marks as one."""
    is_marked = marked_answer(listing.text) or listing.lines.count(_announced_line(listing)) > 1
    moves = [] if is_marked else _moves_in(listing.text, reading, trial)
    return moves if len(moves) > len(listing.entries) else []


def moves_among_other_text(listing: Listing, reading: Reading, trial: Trial) -> list[object]:
    """What the template would find, if other text could stand before and after it on a line."""
    wider = replace(reading, after=None, template=reading.template and reading.template.widened())
    text = listing.text[:_MOST_TO_READ_AGAIN]
    return read_listing(trial.puzzle, text, len(text), wider).entries


def _moves_in(text: str, reading: Reading, trial: Trial) -> list[object]:
    everything = replace(reading, after=None, answer="all", other_lines="skip")
    listing = read_listing(trial.puzzle, text[-_MOST_TO_READ_AGAIN:], len(text), everything)
    return list(filter(trial.is_move, listing.entries))


def last_run(listing: Listing) -> list[TextLine]:
    """The lines with moves that come after the last line between moves."""
    between = listing.lines_between
    return _lines_after(listing, between[-1].number if between else 0)


def wins_later(listing: Listing, trial: Trial) -> bool:
    """Whether the moves win once a draft, or a heading that says its move, is taken away."""
    starts = [0, *(line.number for line in listing.lines_between)]
    for start in {*starts[:_STARTS_TO_TRY], *starts[-_STARTS_TO_TRY:]}:
        entries = entries_of(_lines_after(listing, start))
        worded = [entry for entry in entries if not is_bare(entry)]
        # `Step 2: Move disk 3 from A to C` may stand above the same move.
        moves = [entry for entry, _ in groupby(worded or entries)]
        if (start or len(moves) < len(worded)) and len(moves) > 1 and trial.would_win(moves):
            return True
    return False


def winning_paragraph(listing: Listing, trial: Trial) -> int | None:
    """The line that begins the moves after the last blank line, if they win by themselves."""
    gaps = (
        below.number
        for above, below in pairwise(last_run(listing))
        if below.number > above.number + above.text.count("\n") + 1
    )
    if (start := max(gaps, default=None)) is None:
        return None
    entries = entries_of(_lines_after(listing, start - 1))
    # One move is no list: it may as well be a move too many.
    return start if len(entries) > 1 and trial.would_win(entries) else None


def entries_of(lines: list[TextLine]) -> list[object]:
    return [entry for line in lines for entry in line.entries]


def _lines_after(listing: Listing, number: int) -> list[TextLine]:
    return [line for line in listing.found if line.entries and line.number > number]
