"""The `stackpar` command."""
