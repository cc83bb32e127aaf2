"""`stackpar review` on what a class hands in."""

import re
from pathlib import Path

import pytest

from tests.support.command import run
from tests.support.marks import posix_only
from tests.support.review_command import review, review_with_errors, rows_of, write
from tests.support.reviewing import TWO_BLOCKS

ANSWERS = ["class/ada/out.txt", "class/ben [late]/run 2/out.txt"]
CLUTTER = {
    "class/.DS_Store": b"\0\0\0\1Bud1\0\0\0\0",
    "class/__MACOSX/ada/out.txt": "0>1",
    "class/ada/.git/HEAD": "ref: refs/heads/main",
    "class/ada/Screenshot.PNG": b"\x89PNG",
    "class/ada/tower.svg": "<svg/>",
    "class/ada/a.out": b"\x7fELF\0",
}


@pytest.fixture(autouse=True)
def _a_class(_in_an_empty_folder):
    write(dict.fromkeys(ANSWERS, TWO_BLOCKS) | CLUTTER)


def files_in(report):
    return [Path(row["file"]).as_posix() for row in rows_of(report)]


@pytest.mark.parametrize(
    "arguments",
    [
        ["class"],
        ["class/"],
        ["class/**"],
        ["class/**/*.txt"],
        ["class/*"],
        ["class", "class/ada", *ANSWERS],
    ],
)
def test_each_answer_is_reviewed_once_under_its_path(arguments):
    assert files_in(review("--blocks=2", "--csv", *arguments, status=0)) == ANSWERS


def test_what_is_left_out_is_counted():
    note = review("--blocks=2", "class", status=0).splitlines()[-1]
    assert note.startswith("Left out: 6 files, hidden or not text (")
    assert note.endswith(" and more).")
    _, errors = review_with_errors("--blocks=2", "class/ada", "--csv", status=0)
    assert set(re.findall(r"\.\w+", errors)) == {".git", ".out", ".png", ".svg"}


def test_a_file_that_is_named_is_never_left_out():
    named = ["class/.DS_Store", "class/__MACOSX/ada/out.txt"]
    rows = rows_of(review("--blocks=2", "--csv", *named, status=1))
    assert [(row["reason"], row["verdict"]) for row in rows] == [
        ("bad_file", ""),
        ("", "unfinished"),
    ]


def test_a_spoilt_text_file_gets_a_row_that_names_it():
    write({"class/cy/out.txt": "0>1\n0>2\n\0"})
    row = rows_of(review("--blocks=2", "--csv", "class", status=1))[-1]
    assert (Path(row["file"]), row["reason"]) == (Path("class/cy/out.txt"), "bad_file")


@pytest.mark.parametrize(
    "arguments",
    [
        ["class"],
        ["class/**/*.txt"],
        ["class/*"],
        ["class/__MACOSX", "class/ada", "class/cy", "class/dee"],
    ],
)
def test_a_student_with_nothing_to_review_gets_a_row(arguments):
    write({"class/cy/moves.pdf": b"%PDF", "class/.trash/old.pdf": b"%PDF"})
    Path("class/dee").mkdir()
    rows = rows_of(review("--blocks=2", "--csv", *arguments, status=1))
    failed = [(Path(row["file"]).name, row["score"]) for row in rows if row["solved"] == "false"]
    assert failed == [("cy", "0"), ("dee", "0")]


@posix_only
@pytest.mark.parametrize("argument", ["class", "class/**", "class/**/*.txt", "class/*/**/*"])
def test_links_are_followed_once(argument):
    write({"elsewhere/cy/out.txt": TWO_BLOCKS})
    Path("class/cy").symlink_to("../elsewhere/cy")
    for name, target in {"up": "..", "again": "..", "here": ".", "broken": "broken"}.items():
        Path("class/ada", name).symlink_to(target)
    report = review("--blocks=2", "--csv", argument, status=0)
    assert files_in(report) == [*ANSWERS, "class/cy/out.txt"]


@pytest.mark.parametrize("argument", ["class/**/*.log", "*.log", "empty"])
def test_finding_nothing_is_no_success(argument):
    Path("empty").mkdir()
    assert "It leads to no file of text." in review("--blocks=2", argument, status=1)


def test_the_report_is_not_reviewed_and_overwrites_no_answer():
    for _ in range(2):
        review("--blocks=2", "class", "--csv", "-o", "class/marks.csv", "--force", status=0)
        assert files_in(Path("class/marks.csv").read_text(encoding="utf-8")) == ANSWERS
    assert "one of the files" in review("--blocks=2", "class", "-o", ANSWERS[0], status=2)
    assert Path(ANSWERS[0]).read_text(encoding="utf-8") == TWO_BLOCKS


def test_the_file_that_takes_the_output_is_not_reviewed():
    ended = run("review", "--blocks=2", ".", "--csv", typed=TWO_BLOCKS.encode())
    assert files_in(ended.stdout) == ["errors", "typed"]


def test_a_summary_counts_the_files():
    write({"class/cy.txt": "0>2 0>2", "class/dee.txt": "uno a dos"})
    lines = review("--blocks=2", "class", "--summary", status=1).splitlines()
    assert lines[1].split() == ["all", "4", "2", "0", "0", "1", "0", "1", "0.500", "0"]
    assert lines[2].startswith("There is advice in 1 review.")
