"""The button that takes a level in play to the web page."""

from dataclasses import replace

from chat.context import Context
from chat.conversation import Button
from chat.translation import _
from solvers.fill import load_grid
from store.level import Level

LONGEST_SIDE = 20
"""Only a challenge can be larger, and on a phone its cells would be too small to touch."""


def fits_page(level: Level) -> bool:
    grid = load_grid(level.puzzle)
    return max(grid.height, grid.width) <= LONGEST_SIDE


def page_button(context: Context, level: Level) -> Button | None:
    """It may open the sender's attempt for whoever presses it, so only they may see it."""
    if not fits_page(level):
        return None
    user = replace(context.request.user, language=context.language)
    return context.platform.page_button(_("👆 Draw by finger"), level.code, user)
