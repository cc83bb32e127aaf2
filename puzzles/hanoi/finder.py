"""Finding Hanoi's moves in a text, and settling what their pegs and blocks are called."""

import json
import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from puzzles.errors import MalformedMove
from puzzles.hanoi import rules
from puzzles.hanoi.rules import BLOCKS_BY_PEGS, Board, WrittenMove
from puzzles.hanoi.search import SIGNS, SIZES, routes_in
from puzzles.hanoi.wording import KINDS_OF_WORD, letters_on, name_the_pegs, read_wording
from puzzles.listings.finder import Entry, Finder, Hit, Moves, Setting, Tuples
from puzzles.text import LONGEST_WORDING, as_text, folded, listed, normalised, quote

_REMEMBERED = 4096
_MOST_FIELDS = 10

_NOUNS = "|".join(f"{KINDS_OF_WORD['peg']} {KINDS_OF_WORD['disk']}".split())
_VALUE = re.compile(rf"(?:(?:{_NOUNS})[ _#]?|[pdt](?=[0-9]))?(-?[0-9]{{1,9}}|[a-z]++)(?:[.,]0++)?")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_PEG = re.compile(r"-?[0-9]|[a-e]")
_SIGN = re.compile(r"[\[(,;|]")
_COMMAS, _GAPS = re.compile(r"[,;|]"), re.compile(r" [-.\u2013] |\b[-\u2013]| ")
_INNERMOST = re.compile(r"[\[(<{][^\[\]()<>{}]*+(?:[\])>}]|$)")
_CALL = re.compile(r"\bmove(?=\()|'(?=\(\()", re.IGNORECASE)
_OPENS = re.compile(r"[\[(<{][\[(<{ ]*+[^\[(<{]*?(?:[\])>}]|$)")
_REMARK = re.compile(
    r"(?<=[\])])[^\[\]()\w]{,9}+\(?(?!(?:then|and) [\[(])[A-Za-z](?![,.'\" ]++\w['\"]?[\])])"
)
_PIECES = [re.compile(rf"[^\[\]{sign} ][^\[\]{sign}]*+") for sign in ";, "]
_PIECES.append(re.compile(r"[^\s0-9][^\s,]*+(?: \S++)?"))  # `A B A C`. Numbers could be triples.
_PEG_LIST = re.compile(r"[\[(][0-9, ]*+[\])]")
_SPOILT_TUPLE = re.compile(r"""([\[(]?)([\w'"?. ]{,6}(?:,[\w'"?. ]{,6}){1,2})[\])]?""")
_OBJECT = re.compile(r"\{[^{}]{,1000}+\}|\([^()=]{,20}+=[^()]{,200}+\)")
_FIELD = re.compile(r"""(?<!\w)(\w++)["']? ?[:=] ?["']?([^,"'{})]*+)""")
_LETTER = re.compile(r"(?<![A-Za-z\xc0-\u052f])[A-E](?![A-Za-z\xc0-\u052f])")
_LABELLED_PEG = re.compile(r"\b[A-E] ?[:=] ?[\[(0-9|]|\[\]")
_PLACES = {"first": "a", "second": "b", "third": "c", "leftmost": "left", "rightmost": "right"}
_ROLE = re.compile(r"\b(?:(source)|(destination|target)|(auxiliary|spare|helper))\b", re.I)
_IN_CAPITALS = str.maketrans("abcde", "ABCDE")
_WORD_IN_A_NAME = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|[0-9]+")
_HEADINGS = {
    "from": ["from", *KINDS_OF_WORD["source"].split()],
    "to": ["to", *KINDS_OF_WORD["target"].split()],
    "block": KINDS_OF_WORD["disk"].split(),
}
_IDLE = {*KINDS_OF_WORD["peg"].split(), "move", "moved", "id", "no", "number", "size"}


class HanoiFinder(Finder):
    has_pegs = True
    words = frozenset({*SIGNS, "smaller", "larger", "one", "single"} - {"all", "them", "both"})

    def __init__(self, setting: Setting) -> None:
        self._setting, self._names = setting, setting.peg_names or ()
        self._peg_count, self._blocks = len(setting.start), rules.count_blocks(setting.start)
        own = {folded(name): peg for peg, name in enumerate(self._names)}
        self._pegs = own or letters_on(self._peg_count)
        words = (name for name in self._pegs if not name.isdigit())
        self.peg_words = tuple(sorted(words, key=len, reverse=True))
        self.most_in_a_row = self._peg_count - 1
        self._entry_in = lru_cache(_REMEMBERED)(self._read_tuple)

    def search(self, text: str) -> list[Hit]:
        if objects := [hit for each in _OBJECT.finditer(text) if (hit := self._object(each))]:
            return objects
        hits = [
            Hit(start, end, self.entry_in_parts(written, parts), "arrow" if has_arrow else "words")
            for start, end, written, parts, has_arrow in routes_in(
                text, self.peg_words if self._names else ()
            )
        ]
        # A game also reads a few forms that have no word between their pegs.
        is_known = self._names or any(hit.entry.parts for hit in hits)
        if wording := None if is_known else read_wording(as_text(text), self._peg_count):
            source, target, block = ("" if each is None else str(each) for each in wording)
            return [Hit(0, len(text), Entry(text, (source, target), block or None), "words")]
        return hits

    def _object(self, printed: re.Match[str]) -> Hit | None:
        fields = _FIELD.findall(printed[0])
        if not (columns := self.columns([name for name, _ in fields])):
            return None
        parts = {role: fields[at][1] for role, at in columns.items()}
        return Hit(*printed.span(), self.entry_in_parts(printed[0], parts), "object")

    def tuples(self, text: str) -> Tuples | None:
        text = _CALL.sub("", self._without_board(text)).strip(" .|")
        entries = next(filter(None, map(self._entries_in, _ways_to_split(text.strip(",")))), None)
        if entries is None:
            spoilt = _SPOILT_TUPLE.fullmatch(text)
            is_attempt = spoilt and any(map(self._is_peg, map(self._value, spoilt[2].split(","))))
            return Tuples([Entry(text)], f"{spoilt[1]},") if spoilt and is_attempt else None
        first = entries[0]
        values = [*filter(None, [first.block]), *first.parts]
        signs = "".join(dict.fromkeys(_SIGN.findall(first.text))) or " " * (" " in first.text)
        sizes = [int(value) for value in values] if all(map(str.isdecimal, values)) else [0]
        is_stack = 0 < min(sizes) < max(sizes) <= self._blocks and _is_sorted(sizes)
        is_tower = is_stack and len(sizes) == self._blocks and (len(sizes) > 2 or "[" in signs)
        return Tuples(
            entries,
            form=f"{signs}{len(values)}{first.parts[0].isdigit()}",
            are_possible=all(map(self._is_possible, entries)),
            may_be_board=is_stack,
            is_tower=is_tower and len(entries) == 1,
        )

    def _without_board(self, text: str) -> str:
        """A list for each peg, with no block twice, may end a line."""
        pegs = list(deque(_PEG_LIST.finditer(text), maxlen=self._peg_count))
        blocks = [block for peg in pegs for block in _NUMBER.findall(peg[0])]
        is_board = len(pegs) == self._peg_count and len({*blocks, "0"}) == len(blocks) + 1
        return text[: pegs[0].start()].rstrip("[(") if is_board else text

    def _entries_in(self, pieces: Iterator[str]) -> list[Entry] | None:
        """If the first of the pieces and half of them all are tuples."""
        if not (first := self._entry_in(next(pieces, ""))).parts:
            return None
        entries = [first, *map(self._entry_in, pieces)]
        margin = 2 * sum(bool(entry.parts) for entry in entries) - len(entries)
        return entries if margin > 0 or (margin == 0 and first.text[-1] in "])") else None

    def _read_tuple(self, text: str) -> Entry:
        is_cut_off = text.startswith(("[", "(")) and not text.endswith(("]", ")"))
        inside = "" if is_cut_off or len(text) > LONGEST_WORDING else text.strip("[]()<>{}, ")
        glued = inside.strip("\"'")
        is_glued = len(glued) == 2 and not glued.istitle() and glued not in ("be", "ad", "de")
        cells = glued if is_glued else (_COMMAS if _COMMAS.search(inside) else _GAPS).split(inside)
        match [self._value(cell) for cell in cells]:
            case [source, target, block] if block.isdigit() and not target.isdigit():
                pass
            case [block, source, target] if block.isdigit():
                pass
            case [source, target]:
                block = ""
            case _:
                return Entry(text)
        are_alike = self._names or source[-1:].isdigit() == target[-1:].isdigit()
        # Without words, a peg is one digit: `12 10` is two moves, and not one.
        if are_alike and self._is_peg(source) and self._is_peg(target):
            return self.entry_in_parts(text, {"from": source, "to": target, "block": block})
        return Entry(text)

    def _value(self, cell: str) -> str:
        name = folded(cell).strip("\"': ")
        name = name if self._names else _PLACES.get(name, name)
        value = None if name in self._pegs else _VALUE.fullmatch(name)
        return value[1] if value else name

    def _is_peg(self, value: str) -> bool:
        return value in self._pegs or (not self._names and bool(_PEG.fullmatch(value)))

    def _is_possible(self, entry: Entry) -> bool:
        numbers = map(str, range(self._peg_count + 1))
        return len({*entry.parts} & {*self._pegs, *numbers}) == 2 and entry.block != "0"

    def guess(self, text: str) -> Hit | None:
        spelt = text if _LETTER.search(text) else self._with_letters(text)
        letters = [each for each in _LETTER.finditer(spelt) if each[0].lower() in self._pegs]
        if not 1 <= len(letters) <= 2 or _LABELLED_PEG.search(spelt):
            return None
        parts = tuple(each[0].lower() for each in letters) if len(letters) == 2 else ()
        shape = _NUMBER.sub("0", _LETTER.sub("A", spelt))
        return Hit(letters[0].start(), letters[-1].end(), Entry(text, parts), shape)

    def _with_letters(self, text: str) -> str:
        """For a whole tower on three pegs, `source` and `destination` say which is meant."""
        start, goal = self._setting.start, self._setting.goal
        if self._peg_count == 3 and self._blocks in map(len, start) and not self._names:
            ends = [rules.tower_peg(start), rules.tower_peg(goal)]
            letters = ["ABC"[peg] for peg in (*ends, *{0, 1, 2}.difference(ends))]
            spelt, count = _ROLE.subn(lambda role: letters[(role.lastindex or 0) - 1], text)
            if count:
                return spelt
        return text.translate(_IN_CAPITALS)

    def columns(self, names: Sequence[str]) -> dict[str, int] | None:
        words = ([word.lower() for word in _WORD_IN_A_NAME.findall(name)] for name in names)
        headings = [" ".join(each for each in name if each not in _IDLE) for name in words]
        columns = {
            role: headings.index(choice)
            for role, choices in _HEADINGS.items()
            if (choice := next((each for each in choices if each in headings), None))
        }
        # `Source`, `Spare` and `Target` head the three pegs of a board.
        is_board = "from" not in headings and {*headings} & {*KINDS_OF_WORD["spare"].split()}
        return columns if {"from", "to"} <= columns.keys() and not is_board else None

    def entry_in_parts(self, text: str, parts: Mapping[str, str]) -> Entry:
        source, target, block = (self._value(parts.get(name) or "") for name in _HEADINGS)
        are_pegs = all(self._is_peg(each) or _NUMBER.fullmatch(each) for each in (source, target))
        named = block if block.isdecimal() else SIZES.get(block)
        return Entry(text, (source, target) if are_pegs else (), named)

    def entry_of(self, value: object) -> Entry:
        items = list(value.values()) if isinstance(value, dict) else value
        is_flat = isinstance(items, list) and 2 <= len(items) <= _MOST_FIELDS
        if is_flat and all(type(each) in (str, int, float) for each in items):  # type: ignore[attr-defined]
            text = as_text(json.dumps(value, ensure_ascii=False))
        else:
            text = as_text(value) if isinstance(value, str) else ""
        entry = self._entry_in(normalised(text))
        entries = [entry] if entry.parts else [hit.entry for hit in self.search(text)]
        return entries[0]._replace(text=quote(value)) if len(entries) == 1 else Entry(quote(value))

    def read(self, entries: Sequence[Entry], first_peg: int | None = None) -> Moves:
        distinct = set(entries)
        numbers = {part for entry in distinct for part in entry.parts if _NUMBER.fullmatch(part)}
        first_peg = self._setting.first_peg if first_peg is None else first_peg
        if first_peg is None:
            first_peg = int(str(self._peg_count) in numbers and "0" not in numbers)
        known = {entry: self._move_in(entry, first_peg) for entry in distinct}
        counted_from = first_peg if numbers and not self._names else None
        return Moves([known[entry] for entry in entries], counted_from)

    def _move_in(self, entry: Entry, first_peg: int) -> WrittenMove | MalformedMove:
        block = self._block_named(entry.block or "")
        match [self._pegs.get(part) for part in entry.parts]:
            case [int(source), int(target)]:
                return WrittenMove(source, target, block, tuple(self._names) or "ABC")
            case [None, None] if not self._names and all(map(_NUMBER.fullmatch, entry.parts)):
                source, target = (int(part) - first_peg for part in entry.parts)
                return WrittenMove(source, target, block, "123" if first_peg else "012")
        own = self._names and f"Name two of the pegs {listed(list(map(quote, self._names)))}"
        how = own or name_the_pegs(self._peg_count)
        return MalformedMove(f"'{quote(entry.text)}' is not a move. {how}.")

    def _block_named(self, name: str) -> int | None:
        """Among more than three blocks, a size does not say which is meant."""
        by_size = {"small": 1, "medium": 2, "large": self._blocks} if self._blocks <= 3 else {}
        return int(name[:9]) if name.isdecimal() else by_size.get(name)

    def other_readings(self, entries: Sequence[Entry]) -> Iterator[tuple[str, Sequence[object]]]:
        moves, first_peg = self.read(entries)
        if any(isinstance(move, MalformedMove) for move in moves):
            return
        if first_peg is not None:
            other = 1 - first_peg
            advice = f"These moves win with pegs that count from {other}"
            yield (
                f"{advice}. For that, set `first_peg` to {other}.",
                self.read(entries, other).moves,
            )
        turned = [move._replace(source=move.target, target=move.source) for move in moves]
        yield "These moves win if each names its target first, which a `template` can say.", turned
        blocks = [move.block for move in moves]
        if None in blocks:
            return
        shifted = [Entry(text, (str(block), parts[0]), parts[1]) for text, parts, block in entries]
        advice = "These moves win if the last number is the block, which a `template` can say"
        yield f"{advice}: {{from}} {{to}} {{block}}.", self.read(shifted).moves
        counts = len(moves) > self._peg_count and all(b == a + 1 for a, b in pairwise(blocks))
        for how, renumbered in {
            "from 0": [each + 1 for each in blocks],
            "from the largest": [self._blocks + 1 - each for each in blocks],
            "the moves": [None] * len(moves) if counts else blocks,
        }.items():
            yield (
                f"The numbers that were read as blocks seem to count {how}, but block 1 is the "
                "smallest. To judge the pegs alone, give a `template` with {*} in their place.",
                [move._replace(block=block) for move, block in zip(moves, renumbered, strict=True)],
            )

    def advice(self, entries: Sequence[Entry], board: Board) -> Iterator[str]:
        start, goal = self._setting.start, self._setting.goal
        if board not in (start, goal) and self._blocks in map(len, board):
            peg = rules.tower_peg(board)
            yield (
                f"The whole tower ends on peg {peg}, and the goal is peg {rules.tower_peg(goal)}, "
                f"counted from 0. If that was the task, set `target_peg` to {peg}. "
                "If the pegs only have their names in another order, give `peg_names`."
            )
        for pegs in range(self._peg_count + 1, max(BLOCKS_BY_PEGS) + 1):
            if self._wins_from(start + ((),) * (pegs - self._peg_count), entries):
                yield f"These moves win on {pegs} pegs. For that, set `pegs` to {pegs}."

    def _wins_from(self, board: Board, entries: Sequence[Entry]) -> bool:
        for move in HanoiFinder(self._setting._replace(start=board)).read(entries).moves:
            if isinstance(move, MalformedMove) or not rules.is_valid_move(board, move):
                return False
            board = rules.make_move(board, move)
        return rules.is_game_complete(board)


def _ways_to_split(text: str) -> Iterator[Iterator[str]]:
    if _OPENS.match(text):
        # Words after a tuple begin a remark.
        remark = _REMARK.search(text)
        yield (
            each[0]
            for each in _INNERMOST.finditer(text, 0, remark.start() if remark else len(text))
        )
    else:
        yield iter([text])
    if not text.startswith(("[", "(")) or text.endswith(("]", ")")) or '"' in text or "'" in text:
        for pattern in _PIECES:
            yield (each[0].strip() for each in pattern.finditer(text))


def _is_sorted(sizes: list[int]) -> bool:
    return sorted(set(sizes)) in (sizes, sizes[::-1])
