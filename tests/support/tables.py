"""The tables as SQLAlchemy sees them, for looking and meddling behind a server's back."""

from stackpar_models.tables import GameRow

TABLES = GameRow.metadata.tables
GAMES, LINES, MOVES = TABLES["games"], TABLES["lines"], TABLES["moves"]
BEST_LINES = TABLES["best_lines"]
PLAYERS, RECEIPTS, TOKENS = TABLES["players"], TABLES["receipts"], TABLES["tokens"]
