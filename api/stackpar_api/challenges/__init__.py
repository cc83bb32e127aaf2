"""Challenges: the same puzzles for many players, with ranked results."""
