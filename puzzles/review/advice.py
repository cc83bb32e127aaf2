"""Advice on a listing: what else its reader should know, and which option would help."""

from collections.abc import Iterator

from puzzles.listings.answer import marked_answer, missing_answer
from puzzles.listings.lines import TextLine
from puzzles.listings.listing import Listing
from puzzles.listings.listing_line import TooMuchText
from puzzles.listings.reading import Reading
from puzzles.listings.template import Template
from puzzles.puzzle import Advice
from puzzles.review import doubts, other_lists
from puzzles.review.trial import Trial
from puzzles.text import quote

_CRASHES = ("Traceback (most recent call last)", "Exception in thread", "Segmentation fault")
_JUDGE_THE_LAST = "To judge only the final answer, set `answer` to last."


def on_listing(listing: Listing, reading: Reading, trial: Trial) -> Iterator[Advice]:
    if not listing.entries:
        yield from _on_no_moves(listing, reading, trial)
    elif reading.answer == "all" and (
        other_lists.has_more_than_its_marked_answer(listing)
        or (not trial.is_win and other_lists.has_moves_before_its_announced_answer(listing))
    ):
        several = "The text has several lists, or moves outside its answer."
        yield Advice(f"{several} {_JUDGE_THE_LAST}", casts_doubt=True)
    else:
        if reading.template:
            yield from _on_the_template(listing, reading, reading.template, trial)
        if not trial.is_win:
            yield from _on_wording(listing, reading, trial)
            yield from _on_runs(listing, reading, trial)
        if reading.answer == "last":
            yield from _on_the_choice(listing, reading, trial)
    for crash in _CRASHES:
        if (at := listing.text.find(crash)) >= 0:
            line = listing.text.count("\n", 0, at) + 1
            yield Advice(f"The program seems to have crashed: line {line} says '{crash}'.")


def _on_no_moves(listing: Listing, reading: Reading, trial: Trial) -> Iterator[Advice]:
    if listing.lacks_marker:
        yield Advice(
            f"The text lacks the marker '{quote(reading.after)}', so nothing was read. "
            "`after` must be written just as in the text."
        )
    if listing.has_thoughts:
        yield Advice("Nothing between <think> and </think> is a move, and none was found outside.")
    answer = marked_answer(listing.text) or missing_answer(listing.text)
    if reading.answer == "last" and answer:
        yield Advice(
            f"The final answer, which begins on line {answer.lines(listing.text).start}, holds no "
            "move. If the moves stand elsewhere, give `after` in place of `answer`."
        )
    if listing.found:
        yield Advice(f"No line was read as a move. {_say_how(reading, trial)}")


def _on_the_template(
    listing: Listing, reading: Reading, template: Template, trial: Trial
) -> Iterator[Advice]:
    if line := doubts.unknown_peg(listing, template):
        yield Advice(
            f"{_named(line)} fits the template, but was passed over for a word that names no peg. "
            "If that is a peg's name, give `peg_names`.",
            casts_doubt=line.number < max(listing.lines[: len(trial.turn.applied) + 1]),
        )
    elif listing.passed_over and not trial.is_win:
        moves = other_lists.moves_among_other_text(listing, reading, trial)
        if trial.would_go_further(moves, added=1):
            yield Advice(
                "A move was passed over, since other text shares its line. "
                "Put {*} in the `template` where that text stands.",
                casts_doubt=True,
            )


def _on_wording(listing: Listing, reading: Reading, trial: Trial) -> Iterator[Advice]:
    """Where a line may have been taken for what it is not."""
    how = _say_how(reading, trial)
    if missed := doubts.missed_move(listing, trial):
        may_hold = f"{_named(missed)} was passed over, but may hold a move."
        yield Advice(f"{may_hold} {how}", casts_doubt=True)
    at = None if reading.template else doubts.look_alike(listing, trial)
    if at is not None or (at := doubts.stray_end(listing, trial)) is not None:
        yield Advice(
            f"On line {listing.lines[at]}, '{quote(listing.entries[at])}' was read as a move. If "
            "it is a header, a board or a count, take it out, or give a `template` that only the "
            "moves match.",
            casts_doubt=True,
        )
    elif unread := doubts.unread_line(listing, trial):
        if unread.entries == [str(TooMuchText())]:
            yield Advice("Too much text is not moves. Narrow it with `after` or `answer`.")
        else:
            yield Advice(f"{_named(unread)} could not be read. {how}")


def _on_runs(listing: Listing, reading: Reading, trial: Trial) -> Iterator[Advice]:
    """Where moves stand apart, they may be one list with remarks, or several lists."""
    between = listing.lines_between
    if between and reading.other_lines == "reject" and not reading.template:
        yield Advice(
            f"{_named(between[0])} stands between moves and holds none. To pass over such lines, "
            "set `other_lines` to skip, or give a `template` that only the moves match."
        )
    last = other_lists.entries_of(other_lists.last_run(listing)) if between else []
    wins_later = bool(between) and other_lists.wins_later(listing, trial)
    if reading.answer == "all" and (len(last) > 1 or wins_later):
        may_win = wins_later or not all(map(trial.is_move, last))
        yield Advice(f"The text may have several lists. {_JUDGE_THE_LAST}", casts_doubt=may_win)
    elif line := other_lists.winning_paragraph(listing, trial):
        yield Advice(
            f"The moves from line {line} win by themselves, so the text may have several lists. "
            "Give the text that stands before them as `after`.",
            casts_doubt=True,
        )


def _on_the_choice(listing: Listing, reading: Reading, trial: Trial) -> Iterator[Advice]:
    """Where the moves that were taken for the final answer may not be it."""
    taken = f"The moves from line {listing.lines[0]} were taken for the final answer"
    if other_lists.is_followed_by_other_moves(listing, reading, trial):
        yield Advice(f"{taken}, but other moves follow them. To judge those, give `after`.")
    elif not trial.is_win and (moves := other_lists.longer_list(listing, reading, trial)):
        yield Advice(
            f"{taken}. If the list begins earlier, set `answer` to all and `other_lines` to skip.",
            casts_doubt=trial.would_win(moves),
        )


def _say_how(reading: Reading, trial: Trial) -> str:
    if reading.template:
        how = "A `template` must match whole lines, with {*} for any other text."
    else:
        how = "If the text has its own way to write a move, describe that in a `template`."
    can_name_pegs = trial.puzzle.read_move_by_name and not reading.peg_names
    return f"{how} If the pegs have names of their own, give `peg_names`." if can_name_pegs else how


def _named(line: TextLine) -> str:
    return f"Line {line.number}, '{quote(line.text)}',"
