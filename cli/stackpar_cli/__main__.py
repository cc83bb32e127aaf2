"""`python -m stackpar_cli` is the `stackpar` command."""

from stackpar_cli.main import app

app(prog_name="stackpar")
