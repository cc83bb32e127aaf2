"""`stackpar review`: judging files of moves, with no server and no database."""
