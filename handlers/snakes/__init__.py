"""/snakes: the fewest rolls that finish a board, and its odds, animation and simulation."""
