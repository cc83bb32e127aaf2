"""The Tower of Hanoi: carry a tower of blocks to another peg."""
