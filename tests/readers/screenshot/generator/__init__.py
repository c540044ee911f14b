"""Seeded screenshots of imaginary games, and of things that are no game."""
