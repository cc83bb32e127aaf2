"""The examples of the library's page run, and the homework checker finds faults."""

import pydoc
import re
import subprocess
import sys
from pathlib import Path

import pytest

import stackpar

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/library.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)
HOMEWORK = """
def createBoard(size): return [list(range(1, size + 1)), [], []]
def getNumBlocks(board): return sum(map(len, board))
def isTowerComplete(board, pegNo): return len(board[pegNo]) == getNumBlocks(board)
def isGameComplete(board): return isTowerComplete(board, 2)
def isValidMove(board, a, b):
    if a not in range(3) or b not in range(3) or a == b or not board[a]: return False
    return not board[b] or board[b][0] > board[a][0]
def makeMove(board, a, b): board[b].insert(0, board[a].pop(0))
if __name__ == "__main__": input("Blocks? ")
"""


@pytest.mark.parametrize("number", range(3))
def test_a_recipe_prints_what_is_shown(number, capsys):
    code, shown = RECIPES[number]
    exec(code, {})
    assert capsys.readouterr().out == shown


def test_the_readmes_example_runs(capsys):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "1 1.0\n8 1.0\n15 1.0\n"


def test_the_help_is_short_and_names_everything():
    shown = pydoc.render_doc(stackpar, renderer=pydoc.plaintext)
    assert all(f"{name}(" in shown for name in stackpar.__all__)
    assert shown.count("\n") < 200


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("", "", "All calls agree."),
        ("board[a].pop(0))", "board[a].pop(0)); return [*board]", "All calls agree."),
        (
            "not board[b] or board[b][0] > board[a][0]",
            "True",
            re.search("isValidMove\\(.*", PAGE)[0],
        ),
        ("a not in range(3)", "a > 2", ", -1, "),
        ("b not in range(3)", "b < 0", "0, 3) raised IndexError"),
        (
            "(board, 2)",
            "(board, 2) or isTowerComplete(board, 1)",
            "isGameComplete([[], [1",
        ),
        (".insert(0, ", ".append(", "makeMove("),
        ("sum(map(len, board))", "board.reverse() or 1", "changed the board"),
    ],
)
def test_homework_is_checked(right, wrong, said, tmp_path):
    (tmp_path / "hanoi.py").write_text(HOMEWORK.replace(right, wrong), encoding="utf-8")
    command = [sys.executable, ROOT / "docs/python/check_hanoi.py", tmp_path / "hanoi.py"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert said in ended.stdout + ended.stderr
    assert ended.returncode == ("agree" not in said)
