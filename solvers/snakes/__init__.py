"""Snakes and Ladders: boards, the fewest rolls, the odds and live games."""
