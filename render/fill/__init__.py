"""Pictures of the fill puzzle: on plain tiles, or over the user's own screenshot."""

from render.fill.overlay import draw_over
from render.fill.plain import draw_grid

__all__ = ["draw_grid", "draw_over"]
