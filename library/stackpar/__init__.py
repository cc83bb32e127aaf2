"""AbacoStack and the Tower of Hanoi, with the fewest moves for each."""

__version__ = "0.2.0"
