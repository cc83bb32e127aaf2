"""The fewest moves for AbacoStack. `anytime.search` is the way in; see docs/solver.md."""
