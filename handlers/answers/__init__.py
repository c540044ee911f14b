"""Puzzles in, words and pictures out. Plain functions, which run in the worker processes."""
