"""The one-line fill puzzle: from the start, draw one line through every open cell."""
