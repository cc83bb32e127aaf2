"""`stackpar solve`."""

import pytest
from typer.testing import CliRunner

import stackpar
from stackpar_cli.main import app


def solve(*flags):
    return CliRunner().invoke(app, ["solve", *flags])


def test_the_moves_are_apart_from_their_count():
    result = solve("--blocks", "2", "--target-peg", "1")
    assert result.stdout == "0>2\n0>1\n2>1\n"
    assert result.stderr == "3 moves, which is proven the fewest.\n"


def test_it_says_when_there_is_no_proof():
    card = "EDCB-AEDC-BAED-CBAE-DCBA"
    result = solve("--card", card, "--seconds", "0.1")
    assert stackpar.score({"puzzle": "abacostack", "card": card}, result.stdout) > 0
    assert "not proven the fewest. No solution has fewer than" in result.stderr


@pytest.mark.parametrize(("flags", "cause"), [("", "Say what"), ("--blocks 21", "--blocks: Must")])
def test_a_wrong_flag_is_named(flags, cause):
    result = solve(*flags.split())
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)
