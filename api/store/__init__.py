"""The SQL. Each statement is built once, over the tables in `models.tables`."""
