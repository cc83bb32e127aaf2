"""How every feature reaches the database. Nothing here knows a feature."""
