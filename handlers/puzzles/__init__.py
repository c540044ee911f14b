"""What the puzzle commands share: taking input, saving an answer, and giving it buttons."""
