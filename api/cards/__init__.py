"""AbacoStack's cards, dealt and rated without a game."""
