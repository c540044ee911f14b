"""Grids, boards and answers in, pictures out. No words, so no language and no system font."""
