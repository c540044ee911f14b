"""A seeded generator of pictures of puzzles, in which no look is seen twice. Needs no PyTorch."""
