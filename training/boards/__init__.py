"""Generates Snakes and Ladders boards, and trains the nets that read them."""
