"""Finding the part of a text that is its answer. What is cut away leaves its line breaks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.listings.lines import MoveFinder

_THINK_TAG = re.compile(r"<(/?)think>", re.IGNORECASE)
_ANSWER_TAG = re.compile(r"<(/?)answer>", re.IGNORECASE)
_MENTIONED_ELEMENT = re.compile(
    r"[` ]*+(?:and[` ]*+</answer>|(?:\.\.\.|…)?[` ]*+</answer>(?:`| tag| format))"
)
_MENTIONED_TAG = re.compile(r"[`'\".,]| ?(?!mov)[a-z]{3}")
_LIST_START = re.compile(
    r"moves(?<!legal_moves)(?<!possible_moves)[*`}]{0,3}\s{0,20}+=\s{0,20}+(?=\[)", re.IGNORECASE
)
_IN_A_LIST = re.compile(
    r"""(?: \[ [^\[\]\#/`]*+ \] [, ]*+ )++    # Whole moves.
      | (?: \#(?![0-9]) | // ) .*+             # A comment.
      | (?P<opens> \[ )
      | (?P<closes> \] ) (?P<goes_on> [ ,+]*+ (?=\[) )?
      | (?P<fence> ``` )
    """,
    re.VERBOSE,
)
_DESCRIPTION = re.compile(r"\[++ ?(?:[a-z_ ]{4}[^0-9\n]{0,80}\]|(?:\.\.\.|…) ?\]++[`*]* *+\w)")
_EMPTY_LIST = re.compile(r"\[ ?\]")
_FILLING = re.compile(r"moves(?:\.append|\.extend|\.push| \+=)")
_FENCE = re.compile(r"```++|^[ \t]*+~~~++", re.MULTILINE)
_FENCE_INFO = re.compile(r"[ \t]*+[a-z+#-]*+[ \t]*+(?=\n)", re.IGNORECASE)
_ANNOUNCEMENT = re.compile(r"answer\**+(?::| is\b:?)\**+", re.IGNORECASE)
_NOTHING = re.compile(r"(?:```[a-z]*+|[\s\[\]*`])*+")


class Part(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return _line_breaks(text[: self.start]) + text[self.start : self.end]

    def lines(self, text: str) -> range:
        """The numbers of the lines that it touches."""
        return range(text.count("\n", 0, self.start) + 1, text.count("\n", 0, self.end) + 2)


def thoughts_in(text: str) -> list[Part]:
    """A `<think>` that is never closed runs to the end, and a lone `</think>` from the start."""
    thoughts: list[Part] = []
    opened = None
    for tag in _THINK_TAG.finditer(text):
        if not tag[1]:
            opened = tag.start() if opened is None else opened
        elif opened is None:
            thoughts = [Part(0, tag.end())]
        else:
            thoughts.append(Part(opened, tag.end()))
            opened = None
    return thoughts if opened is None else [*thoughts, Part(opened, len(text))]


def without(text: str, parts: list[Part]) -> str:
    """The parts are in the order of their starts, and may overlap."""
    kept, at = [], 0
    for start, end in parts:
        kept += [text[at:start], _line_breaks(text[max(at, start) : end]) or " "]
        at = max(at, end)
    return "".join([*kept, text[at:]])


def last_answer(text: str, finder: MoveFinder) -> str:
    """The choice never depends on whether the moves are right. Without moves, it is all."""
    part = marked_answer(text) or missing_answer(text) or _last_fence(text, finder)
    if part:
        return part.of(text)
    said = announced_answer(text)
    # A single entry there, such as `15`, may as well be the number of moves.
    if said and any(line.entries[1:] for line in finder.lines_in(text[said.start : said.end])):
        text = Part(said.start, len(text)).of(text)  # A draft may stand right before it.
    if not (run := finder.last_run(text)):
        return text
    return "\n" * (run.start - 1) + "\n".join(text.split("\n")[run.start - 1 : run.stop - 1])


def marked_answer(text: str) -> Part | None:
    """The last `<answer>` element, failing that the last list given as `moves = [`."""
    return _last_element(text) or _last_list(text)


def announced_answer(text: str) -> Part | None:
    """The rest of the line after the last `Answer:` or `answer is`. It need not hold moves."""
    start = max((each.end() for each in _ANNOUNCEMENT.finditer(text)), default=None)
    return None if start is None else Part(start, (text + "\n").index("\n", start))


def missing_answer(text: str) -> Part | None:
    """Where a text ends as soon as it has announced its answer, what came before was a draft."""
    said = announced_answer(text)
    return said if said and _NOTHING.fullmatch(text, said.start) else None


def has_several_marked_answers(text: str) -> bool:
    return any(
        (part := find(text)) and find(text[: max(0, part.start - 1)])
        for find in (_last_element, _last_list)
    )


def _last_element(text: str) -> Part | None:
    """A sentence may only mention the tags, as in `I will use <answer> tags`."""
    element = start = None
    for tag in _ANSWER_TAG.finditer(text):
        if not tag[1]:
            start = None if _MENTIONED_ELEMENT.match(text, tag.end()) else tag.end()
        elif start:
            element, start = Part(start, tag.start()), None
    if start and not _MENTIONED_TAG.match(text, start):
        return Part(start, len(text))  # It was cut off, or the closing tag stopped it.
    return element


def _last_list(text: str) -> Part | None:
    """Not a `moves = []` that a program fills, nor a form such as `moves = [[disk, from, to]]`."""
    starts = [each.end() for each in _LIST_START.finditer(text)] if "=" in text else []
    is_filled = starts and _FILLING.search(text)
    for start in reversed(starts):
        if not (_DESCRIPTION.match(text, start) or (is_filled and _EMPTY_LIST.match(text, start))):
            return Part(start, _end_of_list(text, start))
    return None


def _end_of_list(text: str, start: int) -> int:
    depth = 0
    for sign in _IN_A_LIST.finditer(text, start):
        depth += bool(sign["opens"]) - bool(sign["closes"])
        if sign["fence"]:
            return sign.start()
        if depth <= 0 and sign["goes_on"] is None:
            return sign.end()
    return len(text)


def _last_fence(text: str, finder: MoveFinder) -> Part | None:
    fences = reversed(list(_fences(text)))
    return next((part for part in fences if finder.has_moves(text[part.start : part.end])), None)


def _fences(text: str) -> Iterator[Part]:
    marks = _FENCE.finditer(text)
    for opening in marks:
        info, closing = _FENCE_INFO.match(text, opening.end()), next(marks, None)
        yield Part((info or opening).end(), closing.start() if closing else len(text))


def _line_breaks(text: str) -> str:
    return "\n" * text.count("\n")
