"""Cutting a text down to its answer. What is cut away leaves its line breaks."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

# A pattern that begins with one fixed character is found far faster than any other.
_COLOUR = re.compile("\x1b\\[[0-9;]{0,20}[A-Za-z]")
_THINKING_NAMES = "think", "reasoning", "thought", "scratchpad"
_THINKING_TAG = re.compile(
    rf"""[<\[◁] \|? (?: (?P<closes>/|end_of_|end_) | begin_of_ | start_ )? (?:seed:)?
        (?P<name>{"|".join(_THINKING_NAMES)}) (?:ing|s)? \|? [>\]▷]""",
    re.IGNORECASE | re.VERBOSE,
)
_START_OF_REPLY = (
    re.compile(r"<\|(?:channel\|>final|(?:im_start|start_header_id)\|>assistant)"),
    re.compile("assistantfinal"),
)
_CHANNEL, _BARE_CHANNEL = re.compile(r"<\|channel\|>"), re.compile(r"\A\s*+analysis(?=[A-Z])")
_END_TOKEN = re.compile(r"<(?:[|\uff5c][^<>\s]{1,40}|/s|eos|end_of_turn)>")
_ANSWER_TAG = re.compile(r"<(/?)answer>", re.IGNORECASE)
_MENTIONED_ELEMENT = re.compile(
    r"[` ]*+(?:and[` ]*+</answer>|(?:\.\.\.|…)?[` ]*+</answer>(?:`| tag| format))"
)
_MENTIONED_TAG = re.compile(r"[`'\".,]| ?(?!mov)[a-z]{3}")
_LIST_START = re.compile(
    r"moves(?<!legal_moves)(?<!possible_moves)(?<!valid_moves)[*`}]{0,3}[\s&]{0,20}+="
    r"[\s&`$]{0,20}+(?:\\left|\\[bB]igg?l?|\\)?(?=\[)",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"(?:(?<=[\[\]),])|^)[ \t]*+(?:#|//).*+", re.MULTILINE)
_LIST_SIGN = re.compile(
    r"""(?: \[ [^\[\]\#/`]*+ \] [, ]*+ )++    # Whole moves.
      | (?: \# | // ) .*+
      | (?P<opens> \[ )
      | (?P<closes> \] ) (?P<goes_on> [ ,+]*+ (?=\[) )?
      | (?P<fence> ``` )
    """,
    re.VERBOSE,
)
_FILLING = re.compile(r"moves(?:\.append|\.extend|\.push| \+=)|\.append\(")
_BREAKS_OFF = re.compile(r"answer\**+(?::| is\b:?)(?:```[a-z]*+|[\s\[\]*`])*+\Z", re.IGNORECASE)
_HAS_SIGN = re.compile(r"[^\s0-9,\[\]]")
_BOX_SIGN = re.compile(r"\\boxed ?\{|[{}]")


class Part(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return _line_breaks(text[: self.start]) + text[self.start : self.end]


class Answer(NamedTuple):
    text: str
    is_marked: bool = False
    is_literal: bool = False
    """Whether it is the inside of `moves = [`, where all is meant as moves."""

    @property
    def first_line(self) -> int:
        """The first that is not blank."""
        return self.text.count("\n", 0, len(self.text) - len(self.text.lstrip())) + 1


def is_chat(moves: Sequence[object]) -> bool:
    return any(isinstance(each, dict) and "role" in each for each in moves)


def last_reply(messages: Sequence[object]) -> object:
    """The content of the assistant's last message, which should be text. None without one."""
    replies = [each for each in messages if isinstance(each, dict)]
    replies = [each for each in replies if str(each.get("role")).lower() == "assistant"]
    content = replies[-1].get("content") if replies else None
    if not isinstance(content, list):
        return content
    # A part of reasoning may have a `text` too.
    parts = (each if isinstance(each, dict) else {"text": each} for each in content)
    texts = (
        part.get("text") for part in parts if part.get("type") in (None, "text", "output_text")
    )
    return "\n".join(text for text in texts if isinstance(text, str))


def clean(text: str) -> str:
    text = _COLOUR.sub("", text).replace("\ufeff", "").replace("\u200b", "").replace("\x1a", "")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def thoughts_in(text: str) -> list[Part]:
    """Thinking that is never closed runs to the end, and a lone closing tag from the start."""
    begins = max([0, *(each.end() for start in _START_OF_REPLY for each in start.finditer(text))])
    if channel := _BARE_CHANNEL.match(text, begins) or _CHANNEL.search(text, begins):
        ends, unfinished = channel.start(), [Part(channel.start(), len(text))]
    else:
        ends, unfinished = len(text), []
    thoughts, opened = [Part(0, begins)] if begins else [], None
    may_have_tags = any(map(text.lower().__contains__, _THINKING_NAMES))
    for tag in _THINKING_TAG.finditer(text, begins, ends) if may_have_tags else ():
        if not tag["closes"]:
            opened = opened or tag
        elif opened is None:
            thoughts = [Part(0, tag.end())]
        elif opened["name"].lower() == tag["name"].lower():
            thoughts.append(Part(opened.start(), tag.end()))
            opened = None
    return thoughts + ([Part(opened.start(), len(text))] if opened else unfinished)


def without(text: str, parts: list[Part]) -> str:
    """Nor has it end tokens. The parts are in the order of their starts, and may overlap."""
    kept, at = [], 0
    for start, end in parts:
        kept += [text[at:start], _line_breaks(text[max(at, start) : end]) or " "]
        at = max(at, end)
    return _END_TOKEN.sub(" ", "".join([*kept, text[at:]])).replace("[/INST]", " ")


def marked_answer(text: str, count_moves: Callable[[str], int]) -> Answer:
    """The last `<answer>` element, `moves = [` or box of moves. Without any, the whole text."""
    element = _last_element(text)
    text = element.of(text) if element else text
    is_filled = "=" in text and _FILLING.search(text)
    for part in reversed(list(_literal_lists(text))):
        inside = _COMMENT.sub("", text[part.start : part.end])
        # An empty list is an answer too, unless a program goes on to fill it.
        if count_moves(inside) or not (is_filled or inside.strip("[] \t\n")):
            return Answer(_line_breaks(text[: part.start]) + inside, True, True)
    boxes = list(_boxes(text))
    # One that holds a single move may be one of many, or may hold a count or a peg's blocks.
    fewest = 2 if boxes[1:] or not (boxes and _HAS_SIGN.search(text, *boxes[0])) else 1
    box = next((each for each in boxes[::-1] if count_moves(text[slice(*each)]) >= fewest), None)
    # Where a text ends as soon as it has announced its answer, what came before was a draft.
    if not (box or element) and (end := _BREAKS_OFF.search(text)):
        box = Part(end.start(), end.start())
    return Answer(box.of(text) if box else text, bool(element or box))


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


def _literal_lists(text: str) -> Iterator[Part]:
    starts = list(_LIST_START.finditer(text)) if "=" in text else []
    for at, start in enumerate(starts, start=1):
        limit = starts[at].start() if at < len(starts) else len(text)
        yield Part(start.end(), _end_of_list(text, start.end(), limit))


def _end_of_list(text: str, start: int, limit: int) -> int:
    depth = 0
    for sign in _LIST_SIGN.finditer(text, start, limit):
        depth += bool(sign["opens"]) - bool(sign["closes"])
        if sign["fence"]:
            return sign.start()
        if depth <= 0 and sign["goes_on"] is None:
            return sign.end()
    return limit


def _boxes(text: str) -> Iterator[Part]:
    start = depth = 0
    for sign in _BOX_SIGN.finditer(text) if "\\boxed" in text else ():
        if depth:
            depth += -1 if sign[0] == "}" else 1
            if not depth:
                yield Part(start, sign.start())
        elif len(sign[0]) > 1:
            start, depth = sign.end(), 1
    if depth:
        yield Part(start, len(text))


def _line_breaks(text: str) -> str:
    return "\n" * text.count("\n")
