"""Games: making them, playing them, their history and their par."""
