"""`stackpar review` in this process, on files in the current folder."""

import csv
from io import StringIO
from pathlib import Path

from typer.testing import CliRunner

from stackpar_cli.main import app


def review_with_errors(*arguments, status, typed=None):
    """What it wrote to standard output, and to standard error."""
    ended = CliRunner().invoke(app, ["review", *arguments], input=typed, catch_exceptions=False)
    assert ended.exit_code == status, ended.output
    return ended.stdout_bytes.decode("utf-8"), ended.stderr


def review(*arguments, status, typed=None):
    """Its report or, for status 2, its message without the box and the line breaks around it."""
    report, errors = review_with_errors(*arguments, status=status, typed=typed)
    return " ".join(errors.replace("│", " ").split()) if status == 2 else report


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(files)


def rows_of(text, delimiter=","):
    return list(csv.DictReader(StringIO(text.removeprefix("\ufeff")), delimiter=delimiter))
