"""Sharing: letting others watch a game, live."""
