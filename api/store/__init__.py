"""The queries, as functions of a `Session` over the tables in `models.tables`."""
