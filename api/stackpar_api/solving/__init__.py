"""Solving: hints, solutions and reviews."""
