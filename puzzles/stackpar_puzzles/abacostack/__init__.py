"""AbacoStack: rearrange stacks of beads, by way of a top row, to match a card."""
