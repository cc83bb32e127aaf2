"""`stackpar review --rows`."""

import json
import os
import subprocess
from functools import partial
from pathlib import Path
from select import select

import pytest

import stackpar
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.review import verdict
from tests.support.calls import FIRST_CARD, FIRST_SOLUTION, ok
from tests.support.command import STACKPAR, environment, rest_of_screen
from tests.support.marks import posix_only
from tests.support.play import solving_with
from tests.support.review_command import review, review_with_errors, rows_of, write
from tests.support.reviewing import TWO_BLOCKS

TOWER = {"puzzle": "hanoi", "blocks": 2}
RIGHT = {"setup": TOWER, "moves": TWO_BLOCKS}


def as_lines(*rows):
    return "".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows)


def reviewed(rows, *flags, status=1):
    text = review("--rows=-", "--jsonl", *flags, typed=as_lines(*rows), status=status)
    return [json.loads(line) for line in text.splitlines()]


def verdicts(rows, *flags, status=1):
    return [row["review"]["verdict"] for row in reviewed(rows, *flags, status=status)]


def test_a_row_is_written_again_with_the_services_review(any_server):
    setup = {"puzzle": "abacostack", "card": FIRST_CARD, "answer": "last"}
    row = {"id": "é", "cost": [0.5, None], "setup": setup, "moves": "2u\nNo.\n1u 1d 2x"}
    with any_server.client() as guest:
        expected = ok(guest.post("/reviews", json=setup | {"moves": row["moves"], "limit": 1}))
    assert reviewed([row], "--limit=1") == [row | {"review": expected}]
    del expected["steps"]
    assert reviewed([row]) == [row | {"review": expected}]
    listed = review("--rows=-", "--json", typed=as_lines(row, row), status=1)
    assert json.loads(listed) == [row | {"review": expected}] * 2


def test_a_setup_overrides_the_flags_and_may_change_the_puzzle():
    rows = [
        {"moves": "1>3"},
        {"setup": {"blocks": 2, "first_peg": None}, "moves": "12 13 23"},
        {"setup": {"peg_names": ["x", "y", "z"]}, "moves": "x -> z"},
        {"setup": {"puzzle": "abacostack", "card": FIRST_CARD}, "moves": FIRST_SOLUTION},
    ]
    assert verdicts(rows, "--blocks=1", "--first-peg=1", status=0) == ["shortest"] * 4


@pytest.mark.parametrize(
    ("field", "row"),
    [
        ("reply", lambda text: {"reply": text}),
        ("a.b", lambda text: {"a.b": text}),
        ("choices.0.text", lambda text: {"choices": [{"text": text}]}),
    ],
)
def test_the_answer_may_be_in_any_field_and_null_there_is_empty(field, row):
    rows = [row(TWO_BLOCKS) | {"moves": 3}, row(None)]
    assert verdicts(rows, "--blocks=2", "--field", field) == ["shortest", "empty"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"moves": "0>1', "not JSON"),
        ("[1, 2]", "no JSON object"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ({"moves": ""}, "No puzzle"),
        (RIGHT | {"setup": "hanoi"}, "must be an object"),
        (RIGHT | {"setup": {"puzzle": "chess"}}, "`setup.puzzle`"),
        (RIGHT | {"setup": TOWER | {"moves": ""}}, "does not belong"),
        (RIGHT | {"setup": TOWER | {"colour": 1}}, "`setup.colour`"),
        (RIGHT | {"setup": TOWER | {"template": "{to}"}}, "`setup.template`"),
        (RIGHT | {"setup": {"card": "BBBB-AAAA"}}, "reach"),
    ],
)
def test_a_bad_row_gets_an_error_and_the_rest_go_on(row, cause):
    before, bad, after = reviewed([RIGHT, "", row, RIGHT])
    assert cause in bad.pop("error")
    assert bad == (row if isinstance(row, dict) else {"line": 3})
    assert before["review"]["verdict"] == after["review"]["verdict"] == "shortest"


def test_an_answer_that_is_missing_or_cannot_be_read_scores_nothing():
    answers = [
        None,
        "",
        float("nan"),
        7,
        {"a": 1},
        "0>1\n" * 100_001,
        ["01"] * 100_001,
        "x" * (2**23 + 1),
    ]
    rows = [RIGHT, {"setup": TOWER}, *(RIGHT | {"moves": answer} for answer in answers)]
    assert verdicts(rows) == ["shortest", *["empty"] * 4, *["unreadable"] * 5]
    summary = review("--rows=-", "--summary", typed=as_lines(*rows[:5]), status=1)
    assert summary.splitlines()[1].split()[-2:] == ["0.200", "0"]


def test_a_field_that_no_row_has_is_a_wrong_flag():
    rows = as_lines(RIGHT, "oops")
    assert "No row has `reply`" in review("--rows=-", "--field=reply", typed=rows, status=2)


def test_a_setup_is_read_as_a_data_frame_saves_it():
    setup = {"blocks": 2.0, "start": [[1.0, 2.0], [], []], "card": None, "pegs": float("nan")}
    rows = [{"setup": setup, "moves": [[1.0, 0.0, 1.0], [2.0, 0.0, 2.0], [1.0, 1.0, 2.0]]}]
    assert verdicts(rows, status=0) == ["shortest"]
    assert "`setup.blocks`" in reviewed([RIGHT | {"setup": {"blocks": 2.5}}])[0]["error"]


@pytest.mark.parametrize("form", ["--jsonl", "--json"])
def test_a_rows_own_fields_come_back_with_their_values(form):
    own = f'"low": -1e999, "x": [0.12345678901234567890, {"9" * 5000}], "\U0001f600": "\u00e9"'
    row = f'{{ {own}, "review": 1, "error": {{}}, "input_error": 2, "moves": "0>2" }}'
    text = review("--rows=-", "--blocks=1", form, typed=row, status=0)
    exactly = partial(json.loads, parse_float=str, parse_int=str, parse_constant=pytest.fail)
    [written] = [exactly(text)] if form == "--jsonl" else exactly(text)
    assert (text.isascii(), written.pop("review")["verdict"]) == (True, "shortest")
    renamed = {"input_review": "1", "input_input_error": {}, "input_error": "2", "moves": "0>2"}
    assert written == exactly(f"{{{own}}}") | renamed


def test_a_row_that_is_not_utf_8_says_so():
    write({"rows": as_lines(RIGHT, '{"id": "Zo\xeb", "moves": ""}', RIGHT).encode("cp1252")})
    _, bad, last = map(json.loads, review("--rows=rows", "--jsonl", status=1).splitlines())
    assert bad == {"line": 2, "error": "It is not UTF-8 at column 11. Save the file as UTF-8."}
    assert last["review"]["solved"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_is_read_as_people_save_it(encoding):
    row = json.dumps(RIGHT | {"id": "Zoë\u2028"}, ensure_ascii=False)
    write({"rows": f"{row}\r\n\r\n{row}".encode(encoding)})
    lines = review("--rows=rows", "--jsonl", status=0).splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["Zoë\u2028"] * 2


def test_a_row_is_named_by_its_id_or_its_line():
    rows = as_lines(RIGHT | {"id": "=a"}, RIGHT | {"id": 0}, "", RIGHT, "oops")
    table = review("--rows=-", typed=rows, status=1).splitlines()
    assert [line[:6].strip() for line in table[:5]] == ["row", "=a", "0", "line 4", "line 5"]
    cells = rows_of(review("--rows=-", "--csv", typed=rows, status=1))
    assert [row["file"] for row in cells] == ["'=a", "0", "line 4", "line 5"]
    assert cells[-1]["reason"] == "bad_row"


def test_the_summary_keeps_errors_out_of_the_mean_and_sorts_numbers_by_size():
    rows = as_lines(
        RIGHT | {"size": 10},
        RIGHT | {"size": 9, "moves": "02 21 02 12"},
        RIGHT | {"size": 9, "moves": "0>2 0>2"},
        RIGHT | {"size": 9, "setup": 1},
        RIGHT | {"moves": None},
    )
    summary = review("--rows=-", "--summary", "--by=size", typed=rows, status=1)
    assert [" ".join(line.split()) for line in summary.splitlines()[:5]] == [
        "size reviewed shortest solved unfinished illegal unreadable empty mean score errors",
        "9 2 0 1 0 1 0 0 0.375 1",
        "10 1 1 0 0 0 0 0 1.000 0",
        "(none) 1 0 0 0 0 0 1 0.000 0",
        "all 4 1 1 0 1 0 1 0.438 1",
    ]
    assert "The first error is in line 4." in summary
    lines, errors = review_with_errors("--rows=-", "--jsonl", "--by=size", typed=rows, status=1)
    assert (len([*map(json.loads, lines.splitlines())]), errors) == (5, summary)


def test_the_summary_finds_a_field_of_the_setup_and_says_if_no_row_has_it():
    assert "\n2  " in review("--rows=-", "--by=blocks", typed=as_lines(RIGHT), status=0)
    text = review("--rows=-", "--by=modle", typed=as_lines(RIGHT), status=0)
    assert "No row has a value for `modle`." in text


def test_rows_on_one_card_share_what_was_learned(monkeypatch):
    puzzle, searches = PUZZLES["abacostack"], []

    def solve(*arguments, **options):
        searches.append(arguments)
        return puzzle.solver.solve(*arguments, **options)

    monkeypatch.setitem(PUZZLES, "abacostack", solving_with(puzzle, solve))
    row = {"setup": {"card": FIRST_CARD}, "moves": "3u 3l 2d"}
    other = {"setup": {"card": "AB-BA"}, "moves": ""}
    once = reviewed([row, other])
    count = len(searches)
    assert reviewed([row, other, row, other]) == once * 2
    assert len(searches) == 2 * count > 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rows missing", "Cannot read missing"),
        ("--rows rows a.txt", "not both"),
        ("--rows rows --template x", "--template: It has no placeholder"),
        ("--rows rows --blocks 0", "--blocks: Must"),
        ("--rows rows -o rows", "is the file of rows"),
    ],
)
def test_a_wrong_flag_stops_before_the_first_row(flags, cause):
    write({"rows": as_lines(RIGHT)})
    assert cause in review(*flags.split(), status=2)
    assert Path("rows").read_text(encoding="utf-8") == as_lines(RIGHT)


def test_no_rows_are_no_success():
    assert "holds no rows" in review_with_errors("--rows=-", typed="\n", status=1)[1]


@pytest.mark.slow
@posix_only
def test_a_row_is_answered_before_the_next_is_read_and_a_terminal_shows_progress():
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [*STACKPAR, "review", "--rows=-", "--jsonl"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=environment() | {"TERM": "xterm"},
        text=True,
    ) as command:
        os.close(theirs)
        for _ in range(2):
            print(json.dumps(RIGHT), file=command.stdin, flush=True)
            assert select([command.stdout], [], [], 60)[0]
            assert json.loads(command.stdout.readline())["review"]["verdict"] == "shortest"
        command.stdin.close()
        screen = rest_of_screen(ours)
    os.close(ours)
    assert (command.returncode, b"Reviewing" in screen, b"2/?" in screen) == (0, True, True)


def test_a_long_table_keeps_its_columns_in_line():
    rows = [RIGHT | {"id": "a long name, in the first part"}, *[RIGHT | {"id": "x"}] * 150]
    table = review("--rows=-", typed="\n".join(map(json.dumps, rows)), status=0).splitlines()
    assert {line.index(" yes ") for line in table[1:152]} == {table[0].index(" solved ")}


def test_a_summary_rates_no_move(monkeypatch):
    monkeypatch.delattr(verdict, "review")
    setup = {"puzzle": "abacostack", "stacks": 5, "depth": 4, "seed": 1}
    answers = ["1u", stackpar.solve(setup, seconds=0.01).moves]
    rows = "".join(json.dumps({"setup": setup, "moves": each}) + "\n" for each in answers)
    report = review("--rows", "-", "--summary", typed=rows.encode(), status=1)
    assert report.splitlines()[1].split()[:5] == ["all", "2", "0", "1", "1"]
    assert "Leave out --summary to seek it." in report
