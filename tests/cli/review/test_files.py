"""`stackpar review` on files that are named one by one."""

import json
import re
from pathlib import Path

import pytest

from tests.support.calls import FIRST_CARD, ok
from tests.support.marks import posix_only
from tests.support.review_command import review, rows_of, write
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT

TWO_BLOCKS = "Türme von Hanoi\r\nA → B\r\nA → C\r\nB → C\r\n"


def test_files_in_each_encoding_are_solved():
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")
    files = {name: TWO_BLOCKS.encode(name) for name in encodings}
    files["cp1252"] = TWO_BLOCKS.replace("→", "->").encode("cp1252")
    assert "Solved: 5 of 5." in review("--blocks=2", *write(files), status=0)


def test_a_bad_file_does_not_stop_the_rest():
    files = {"binary": b"PK\3\4\0\0\xff", "huge": b" " * (8 * 2**20 + 1), "long": "0>1\n" * 100_001}
    files |= {"empty": "", "short": "Title\n0>1\nDone", "late": "01 02 12 01", "good": TWO_BLOCKS}
    lines = review("--blocks=2", "missing", *write(files), status=1).splitlines()
    causes = ["Cannot read", "not plain text", "larger than 8 MiB", "100,000 moves", "no moves"]
    causes += [
        "2 moves from the goal. Passed over line 3, 'Done', and 1 more.",
        "peg 0 is empty",
        "yes",
    ]
    assert [
        cause for cause, line in zip(causes, lines[1:9], strict=True) if cause not in line
    ] == []
    assert lines[-1] == "Solved: 1 of 8."
    summary = review("--blocks=2", "--summary", "missing", *files, status=1).splitlines()
    assert summary[1].split() == ["all", "7", "1", "0", "1", "1", "3", "1", "0.143", "1"]


def test_an_illegal_move_after_the_goal_is_not_solved():
    assert "Solved: 0 of 1." in review("--blocks=2", typed="0>1 0>2 1>2 0>1", status=1)


@pytest.mark.parametrize(("separator", "score"), [("comma", ",0.75,"), ("semicolon", ";0,75;")])
def test_a_score_has_the_decimal_sign_that_goes_with_the_separator(separator, score):
    flags = "--blocks=2", "--csv", f"--separator={separator}"
    assert score in review(*flags, typed="02 21 02 12", status=0)


def test_a_refusal_mentions_what_was_passed_over_before_it():
    text = review("--blocks=2", typed="zero to one\n1>2\nDone", status=1)
    assert "Line 2: 1>2: peg 1 is empty. Passed over line 1, 'zero to one'.\n" in text


def test_standard_input_and_the_options_of_a_tower():
    options = ["--start", "[[2],[1],[]]", "--target-peg=0", "--first-peg=1"]
    assert "Solved: 1 of 1." in review(*options, typed="2 1", status=0)


def test_the_json_is_the_services_review(any_server):
    moves = "Solution\n1u 1d 1u 1l\n2u 2x"
    [item] = json.loads(review("--card", FIRST_CARD, "--json", typed=moves, status=1))
    with any_server.client() as guest:
        body = {"puzzle": "abacostack", "card": FIRST_CARD, "moves": moves}
        assert item == {"file": "-", "error": None} | ok(guest.post("/reviews", json=body))


def test_text_stays_text_in_the_csv():
    files = write({"=1+1 é.txt": "0>2\n2>1\n@SUM(1)\n0>2"})
    flags = "--blocks=2", "--other-lines=reject", "--csv", *files, "missing"
    text = review(*flags, status=1)
    assert (text[0], text.count("\r\n"), text.count("\r")) == ("\ufeff", 3, 3)
    row, missing = rows_of(text)
    assert list(row.values())[:13] == [
        *("'=1+1 é.txt", "false", "2", "3", "1", "1", "0>1", "2", "true"),
        *("0", "3", "'@SUM(1)", "malformed_move"),
    ]
    assert (missing["solved"], missing["reason"]) == ("false", "bad_file")
    assert review(*flags, "-o", "marks.csv", status=1) == ""
    assert Path("marks.csv").read_bytes() == text.encode()


@pytest.mark.parametrize("sign", "=+-@\uff1d\uff0b\uff0d\uff20")
@pytest.mark.parametrize(("separator", "delimiter"), [("comma", ","), ("Semicolon", ";")])
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits(sign, separator, delimiter):
    files = write({f"{sign}1": f"0>2\n{sign}x;{sign}y,{sign}z\n0>1"})
    flags = "--blocks=2", "--other-lines=reject", "--csv", f"--separator={separator}"
    text = review(*flags, "--", *files, status=1)
    [row] = rows_of(text, delimiter)
    assert row["file"] == f"'{sign}1"
    other = ";" if delimiter == "," else ","
    assert f"{other}'{sign}" in row["refused"]
    assert not re.search(f'(^|{other})"?[{re.escape(sign)}]', row["refused"])


def test_the_table_and_the_csv_give_the_verdict_and_name_the_flag_that_helps():
    files = write({"best": TWO_BLOCKS, "long": "02 21 02 12", "names": "src -> aux"})
    rows = rows_of(review("--blocks=2", "--csv", *files, status=1))
    marks = [(row["verdict"], row["score"]) for row in rows]
    assert marks == [("shortest", "1"), ("solved", "0.75"), ("unreadable", "0")]
    assert [row["advice"] for row in rows[:2]] == ["", ""]
    assert "give --peg-names" in rows[2]["advice"]
    lines = review("--blocks=2", *files, status=1).splitlines()
    assert (lines[1].split()[-1], lines[2].split()[-1]) == ("shortest", "solved")
    assert " unreadable " in lines[3]
    assert lines[3].endswith(rows[2]["advice"])


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        (["--after", "Final:"], "0>2\nFinal:\n0>1\n0>2\n1>2"),
        (["--answer", "all"], "0>1\n<answer>0>2 1>2</answer>"),
        (["--template", r"de {from}\na {to}"], "de A\na B\nde A\na C\nde B\na C"),
        (["--peg-names", "src, aux, dst"], "src -> aux\nsrc -> dst\naux -> dst"),
    ],
)
def test_a_flag_says_how_to_read(flags, text):
    review("--blocks=2", typed=text, status=1)
    assert " shortest\n" in review("--blocks=2", *flags, typed=text, status=0)


@posix_only
def test_text_stays_text_in_the_table():
    files = write({"[red]\x1b[2J\n": "0>1\n[bold]\a\n0>2"})
    text = review("--blocks=2", "--other-lines=reject", *files, status=1)
    assert r"[red]\x1b[2J\n  no" in text
    assert r"Line 2: '[bold]\x07' is not a move" in text


def test_all_files_are_shown_one_par():
    files = write({"nothing": "", "shortcut": " ".join(SHORTCUT)})
    options = ["--card", BEATABLE_CARD, "--seconds=0.1", *files]
    first, second = rows_of(review(*options, "--csv", status=1))
    assert int(first["par"]) == int(second["par"]) <= len(SHORTCUT)
    assert int(first["lost"]) == int(first["moves_left"]) - int(first["par"])
    assert float(second["score"]) == 1


def test_what_is_not_proven_is_marked():
    text = review("--card=EEEE-DDDD-CCCC-BBBB-AAAA", "--seconds=0.1", typed="1u", status=1)
    assert re.search(r"-  +no +1 +\d+\? +\d+\? .*\? marks the best known", text, re.DOTALL), text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "Say what"),
        ("--puzzle abacostack", "needs --card"),
        ("--card AB-BA --blocks 3", "--blocks is not for"),
        ("--card AA-AB", "A 2x2 card"),
        ("--blocks 0", "--blocks: Must"),
        ("--start tower", "in JSON"),
        ("--card AB-BA --start {}", "--start lacks"),
        ("--blocks 3 --csv --json", "not both"),
        ("--blocks 3 --template move", "--template: It has no placeholder"),
        ("--blocks 3 --template {from}", "--template: It has {from}, but no {to}"),
        ("--card AB-BA --template {from}{to}", "--template: In abacostack"),
        ("--blocks 3 --peg-names a,b", "--peg-names: Must name all 3"),
        ("--blocks 3 --peg-names a,b,A", "--peg-names: Must all differ"),
        ("--blocks 3 --peg-names x,y,z --first-peg 1", "leave out --first-peg"),
        ("--blocks 3 --answer first", "--answer: Must be 'all' or 'last'"),
        ("--blocks 3 --separator semicolon", "only for --csv"),
        ("--blocks 3 --by model", "only for --rows"),
        ("--blocks 3 a.txt -o a.txt", "one of the files"),
        ("--blocks 3 -o nowhere/marks.csv", "Cannot write"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    assert cause in review(*options.split(), status=2)
