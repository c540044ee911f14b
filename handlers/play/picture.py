"""The picture of a level in play."""

from functools import partial

from chat.context import Context
from chat.conversation import Picture
from handlers.play.jobs import draw_level
from solvers.fill import Path
from store.level import Level


async def picture_of(
    context: Context, level: Level, written_line: str = "", crossed: Path = (), ringed: Path = ()
) -> Picture | None:
    extension = context.platform.picture_format
    return await context.work(partial(draw_level, level, written_line, crossed, ringed, extension))
