"""`python -m cli` is the `stackpar` command."""

from cli.main import app

app(prog_name="stackpar")
