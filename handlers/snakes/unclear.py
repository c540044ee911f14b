"""When words about a board were not all understood: the board as it was read, unsolved."""

from chat.conversation import Picture
from chat.translation import _, say
from handlers.snakes.words import describe_rules
from readers.board import TypedBoard
from readers.meanings import Unclear
from render.encoding import encode
from render.snakes import draw_board


def ask_about_words(
    unclear: Unclear[TypedBoard], extension: str | None
) -> tuple[str, Picture | None]:
    board = unclear.readings[0].value.board
    shown = _("This is the board as I read it. Shall I go on?")
    if unclear.readings[1:]:
        shown = _("The picture shows the first.")
    text = "\n".join((say(unclear.question), shown, describe_rules(board)))
    return text, Picture(
        encode(draw_board(board), extension), extension, text
    ) if extension else None
