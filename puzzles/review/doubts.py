"""Signs that a line of a text was not read as its writer meant it."""

import re
from collections import Counter
from heapq import merge
from itertools import pairwise
from operator import itemgetter

from puzzles.listings.lines import TextLine
from puzzles.listings.listing import Listing
from puzzles.listings.phrases import is_bare, move_within, signs_of
from puzzles.listings.template import Template
from puzzles.review.trial import Trial
from puzzles.text import LONGEST_WORDING, MoveInParts, folded

_NEAREST_LINES = 5
"""How many lines on each side of the moves are searched for one that was missed."""
_MANY_LINES = 3
_NUMBER = re.compile("[0-9]{1,9}")
_WORD = re.compile(r"[^\W\d]{3,}")
_ROW_OF_NUMBERS = re.compile(r"[| ]*+[0-9]++[\s,;|/]++[0-9][\W0-9]*+")
_HEADER = ["0", "1", "2"]
_DRAWN = re.compile(r"[0-9|]|\[ ?\]")


def unread_line(listing: Listing, trial: Trial) -> TextLine | None:
    """The first that was meant as moves, but is not all moves."""
    lines = (line for line in listing.found if not all(map(trial.is_move, line.entries)))
    return next(lines, None) if trial.turn.rejected else None


def look_alike(listing: Listing, trial: Trial) -> int | None:
    """The index of an entry of mere numbers that was played, though it seems to be no move."""
    form_of = {entry: _form_of(entry) for entry in set(listing.entries) if trial.is_move(entry)}
    played = listing.entries[: len(trial.turn.applied) + 1]
    suspects = [at for at, entry in enumerate(played) if form_of.get(entry)]
    if not suspects:
        return None
    moves = [(form_of[entry], entry) for entry in listing.entries if entry in form_of]
    forms = Counter(form for form, _ in moves)
    if "" in forms and trial.would_go_further([move for form, move in moves if not form]):
        return suspects[0]
    for usual, _ in forms.most_common(3) if len(forms) > 1 else ():
        odd = next((at for at in suspects if form_of[played[at]] != usual), None)
        alike = [move for form, move in moves if form == usual]
        if odd is not None and (len(alike) >= _MANY_LINES or trial.would_win(alike)):
            return odd
    return suspects[0] if _has_other_numbers(listing, trial) else None


def stray_end(listing: Listing, trial: Trial) -> int | None:
    """The index of a first or last entry that seems a title or a count, and spoils a win."""
    entries, last = listing.entries, len(listing.entries) - 1
    first, *others = (_WORD.findall(line.text) for line in listing.found if line.entries)
    is_unlike = last > 1 and listing.lines[1] > listing.lines[0] and first and first not in others
    for at, rest in (0, entries[1:]), (last, entries[:-1]):
        is_suspect = entries[at] == str(last) or (at == 0 and is_unlike)
        if is_suspect and trial.is_move(entries[at]) and trial.would_win(rest):
            return at
    return None


def unknown_peg(listing: Listing, template: Template) -> TextLine | None:
    """A line after the first move that fits the template, but for one peg that is any word."""
    moves = (entry for entry in listing.entries if isinstance(entry, MoveInParts))
    later = [line for line in listing.passed_over if line.number > listing.lines[0]]
    if not (later and (pegs := {peg for move in moves for peg in (move.source, move.target)})):
        return None
    pattern = template.compile_for_any_name()
    matches = ((line, pattern.fullmatch(folded(line.text[:LONGEST_WORDING]))) for line in later)
    return next((line for line, fit in matches if fit and pegs & {fit["from"], fit["to"]}), None)


def _form_of(entry: object) -> str:
    """`[]###` for `[1, 0, 2]`, and nothing for what is more than numbers."""
    if not is_bare(entry):
        return ""
    return signs_of(entry) + "#" * len(_NUMBER.findall(str(entry)))


def _has_other_numbers(listing: Listing, trial: Trial) -> bool:
    """Whether the text has boards or rows of numbers, of which only some were read as moves."""
    drawn = sum(bool(_DRAWN.search(line.text)) for line in listing.lines_between)
    others = len(listing.passed_over)
    if drawn > 1 or (others >= _MANY_LINES and others > len(listing.entries)):
        return True
    rows = [line for line in listing.found if _ROW_OF_NUMBERS.fullmatch(line.text)]
    if any(not (line.entries and all(map(trial.is_move, line.entries))) for line in rows):
        return True
    # A header and the rows of a board may count up for a while, and pass for numbered moves.
    numbered = [_NUMBER.findall(line.text) for line in rows if _is_numbered(line)]
    counts = [int(numbers[0]) for numbers in numbered]
    return numbered[:1] == [_HEADER] or any(b != a + 1 for a, b in pairwise(counts))


def _is_numbered(row: TextLine) -> bool:
    return len(row.entries) == 1 and len(str(row.entries[0])) < len(row.text.strip("| ,"))


def missed_move(listing: Listing, trial: Trial) -> TextLine | None:
    """A line that was passed over, though a few of its words are a move that the list lacks."""
    turn = trial.turn
    stop = listing.lines[len(turn.applied)] if turn.rejected else listing.lines[-1]
    before = [line for line in listing.passed_over if line.number < stop]
    after = [] if turn.rejected else listing.passed_over[len(before) :]
    nearest = before[-_NEAREST_LINES:] + after[:_NEAREST_LINES]
    missed = [(line, move) for line in nearest if (move := move_within(line.text, trial.is_move))]
    for first, (line, _) in enumerate(missed):  # The earlier ones may be titles.
        if after and line is after[0]:
            return line
        if trial.would_go_further(_merged(listing, missed[first:]), added=len(missed) - first):
            return line
    return None


def _merged(listing: Listing, missed: list[tuple[TextLine, str]]) -> list[object]:
    added = ((line.number, move) for line, move in missed)
    lined = merge(zip(listing.lines, listing.entries, strict=True), added, key=itemgetter(0))
    return [entry for _, entry in lined]
