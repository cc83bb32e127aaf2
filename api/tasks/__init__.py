"""Sets of graded tasks, for levels, exercises and benchmarks."""
