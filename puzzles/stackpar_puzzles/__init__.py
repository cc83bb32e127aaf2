"""The games as pure functions over frozen values: no HTTP, no SQL."""
