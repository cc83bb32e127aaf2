"""From moves to a verdict: how far they get, and where they lose moves."""
