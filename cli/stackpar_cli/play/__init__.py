"""The terminal game. It speaks only HTTP, and holds no rules of its own."""
