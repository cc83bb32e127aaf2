"""What the service tells about itself: its puzzles and its problem codes."""
