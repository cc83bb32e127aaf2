"""The fewest moves for AbacoStack. Start at `small_sizes`, or at `anytime` for the large sizes."""
