"""Players: signing up, tokens, totals, and leaving."""
