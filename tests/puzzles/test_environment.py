"""The puzzles are handed their settings."""

import ast
from pathlib import Path

import stackpar_puzzles

READERS = {"environ", "environb", "getenv", "getenvb", "expandvars"}


def names_in(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.alias):
            yield node.name


def test_no_puzzle_reads_an_environment_variable():
    files = list(Path(stackpar_puzzles.__file__).parent.rglob("*.py"))
    assert files
    assert [file for file in files if READERS.intersection(names_in(file))] == []
