"""A stronger heuristic for the large sizes. `layout` describes the abstraction that it solves."""
