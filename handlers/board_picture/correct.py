"""Correcting a reading by buttons alone: a jump, and then what it really is."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Button, Reply
from chat.intake import is_huge
from chat.saved import in_place
from chat.translation import _, say
from handlers.board_picture.changes import Change, likeliest_endings, likeliest_starts, name_of
from handlers.board_picture.confirm import (
    accept,
    fetch_picture,
    pressed,
    seen_by_sender,
    show_again,
)
from handlers.board_picture.saved import Seen, typed_in
from handlers.board_picture.show import reading_picture
from handlers.snakes.saved import board_of
from handlers.snakes.show import AMEND
from readers.board_picture.layout import Jump, with_jumps
from readers.meanings import Talk, Unclear, Word
from solvers.snakes.board import jump_cycle
from store.saved_answer import SavedAnswer

IN_A_ROW, PAGE = 5, 20
"""Discord has room for five rows of five buttons, and one row is for other things."""
JUMPS_A_ROW, JUMPS_A_PAGE = 4, 16
"""Five such labels to a row would be cut short on a phone."""
MOST_ADDITIONS = 8

Rows = list[tuple[Button, ...]]


async def in_words(context: Context, saved: SavedAnswer, said: Talk) -> Reply | None:
    """A typed yes, no or square does as the buttons under the sender's own picture do."""
    if (seen := seen_by_sender(context, saved)) is None:
        return None
    if seen.loose_heads and said.number and said.number <= seen.layout.size:
        head = seen.loose_heads[0]
        return await _changed(context, saved, seen, Change(head, head, said.number))
    if said.word is Word.COMPLAINT:
        return replace(await _list_jumps(context, saved, seen), in_place=False)
    if said.word not in (Word.YES, Word.PRAISE) or seen.is_confirmed:
        return None
    if seen.loose_heads:
        return await show_again(context, saved, typed_in(saved), seen)
    return await accept(context, saved)


async def not_followed(
    context: Context, saved: SavedAnswer, unclear: Unclear[object]
) -> Reply | None:
    """Words about the sender's own picture, such as "95 is wrong", lead to the buttons for it."""
    if (seen := seen_by_sender(context, saved)) is None:
        return None
    if seen.is_confirmed and not unclear.is_about_puzzle:
        return None
    menu = await _list_jumps(context, saved, seen)
    return replace(menu, text=f"{say(unclear.question)}\n{menu.text}", in_place=False)


async def choose_jump(context: Context) -> Reply:
    return await _list_jumps(context, *await pressed(context))


async def _list_jumps(context: Context, saved: SavedAnswer, seen: Seen) -> Reply:
    jumps = sorted(board_of(saved).board.jumps, key=lambda jump: jump not in seen.doubtful)
    pages = max(1, math.ceil(len(jumps) / JUMPS_A_PAGE))
    page = context.action.detail % pages
    buttons = [
        Change(jump[0]).button("jump", saved.code, name_of(jump) + "?" * (jump in seen.doubtful))
        for jump in jumps[page * JUMPS_A_PAGE :][:JUMPS_A_PAGE]
    ]
    others = (
        Change().button("jump", saved.code, _("Add one")),
        *[Action("jumps", saved.code, detail=page + 1).button(_("The rest"))] * (pages > 1),
        Action("layouts", saved.code).button(_("Numbering")),
        Action("reading", saved.code).button(_("Back")),
    )
    text = _("Which one is wrong? Tap it, or add one that I missed.")
    return await _menu(context, saved, seen, text, [*_in_rows(buttons, JUMPS_A_ROW), others])


async def back(context: Context) -> Reply:
    saved, seen = await pressed(context)
    return in_place(await show_again(context, saved, typed_in(saved), seen))


async def choose_change(context: Context) -> Reply:
    saved, seen, (old, _start, _end) = await _pressed_change(context)
    code, jumps = saved.code, board_of(saved).board.jump_from
    go_back = Action("jumps", code).button(_("Back"))

    def offered(rivals: Sequence[Jump]) -> tuple[Button, ...]:
        free = (jump for jump in rivals if jump[0] == old or jump[0] not in jumps)
        return tuple(Change(old, *jump).button("change", code, name_of(jump)) for jump in free)

    if old not in jumps:
        rows = _in_rows(offered(seen.rivals)[:MOST_ADDITIONS], JUMPS_A_ROW)
        rows.append((Change().button("starts", code, _("Pick its squares")), go_back))
        return await _menu(context, saved, seen, _("Which one did I miss?"), rows)
    end = jumps[old]
    rows = [
        offered(likeliest_endings(seen, old, end)),
        offered(likeliest_starts(seen, old, end)),
        (
            Change(old, old).button("ends", code, _("Another end")),
            Change(old, 0, end).button("starts", code, _("Another start")),
        ),
        (
            Change(old, old, end).button("change", code, _("It is right")),
            Change(old).button("change", code, _("Remove it")),
            go_back,
        ),
    ]
    text = _("I read {jump}. What should it be?").format(jump=name_of((old, end)))
    return await _menu(context, saved, seen, text, rows)


async def choose_start(context: Context) -> Reply:
    """Until a square is chosen, `Change.start` is the first of the ones on show, or 0."""
    saved, seen, (old, first, end) = await _pressed_change(context)

    def button(square: int, label: str, is_range: bool) -> Button:
        verb = "starts" if is_range else "change" if end else "ends"
        return Change(old, square, end).button(verb, saved.code, label)

    rows = _squares(saved.code, seen.layout.size - 1, first, button)
    return await _menu(context, saved, seen, _("Which square does it start on?"), rows)


async def choose_end(context: Context) -> Reply:
    """Until a square is chosen, `Change.end` is the first of the ones on show, or 0."""
    saved, seen, (old, start, first) = await _pressed_change(context)

    def button(square: int, label: str, is_range: bool) -> Button:
        return Change(old, start, square).button(
            "ends" if is_range else "change", saved.code, label
        )

    text = _("Where does the one from {square} end?").format(square=start)
    return await _menu(
        context, saved, seen, text, _squares(saved.code, seen.layout.size, first, button)
    )


async def change(context: Context) -> Reply:
    return in_place(await _changed(context, *await _pressed_change(context)))


async def _changed(context: Context, saved: SavedAnswer, seen: Seen, wanted: Change) -> Reply:
    typed, (old, start, end) = typed_in(saved), wanted
    jumps = {source: target for source, target in typed.board.jumps if source != old}
    if start or end:
        if not start or not end or start in (end, typed.board.size):
            raise RefusalError(_("A snake or a ladder must lead to another square."))
        jumps[start] = end
    if typed.board.rules.chain and jump_cycle(jumps.items()):
        raise RefusalError(_("With that one, the snakes and ladders would go round in a circle."))
    board = with_jumps(typed.board, jumps)
    seen = seen.after(typed.board, board).settled({old})
    return await show_again(context, saved, replace(typed, board=board, before=None), seen)


async def choose_layout(context: Context) -> Reply:
    saved, seen = await pressed(context)
    buttons = [
        Action("layout", saved.code, detail=index).button(
            ", ".join(str(row[0]) for row in layout.squares[:-4:-1])
        )
        for index, layout in enumerate(seen.layout.rivals)
    ]
    rows = [*_in_rows(buttons, 2), (Action("jumps", saved.code).button(_("Back")),)]
    text = _("Which numbers run up the left edge, from the bottom corner?")
    how = _("If I have miscounted the squares, reply with the rows and columns, such as 9x11.")
    return await _menu(context, saved, seen, f"{text}\n{how}", rows)


async def renumber(context: Context) -> Reply:
    """Every jump stays where it is in the picture, and takes the numbers that are now there."""
    saved, seen = await pressed(context)
    typed, layouts = typed_in(saved), seen.layout.rivals
    layout = layouts[context.action.detail % len(layouts)]
    jumps = dict(seen.layout.renumbered(typed.board.jumps, layout))
    typed = replace(typed, board=with_jumps(typed.board, jumps), before=None)
    return in_place(await show_again(context, saved, typed, seen.renumbered(layout)))


async def _pressed_change(context: Context) -> tuple[SavedAnswer, Seen, Change]:
    saved, seen = await pressed(context)
    wanted = Change.of(context.action)
    if max(wanted) > seen.layout.size:
        raise RefusalError(_("That button does not belong to this answer."))
    return saved, seen, wanted


def _squares(code: str, last: int, first: int, button: Callable[[int, str, bool], Button]) -> Rows:
    """The ranges up to `last`, or the squares of the one from `first`."""
    if first:
        squares = range(first, min(last + 1, first + PAGE))
        buttons = [button(square, str(square), False) for square in squares]
        return [*_in_rows(buttons, IN_A_ROW), (button(0, _("Back"), True),)]
    firsts = range(1, last + 1, PAGE)
    ranges = [button(at, f"{at}–{min(last, at + PAGE - 1)}", True) for at in firsts]
    return [*_in_rows(ranges, IN_A_ROW), (Action("jumps", code).button(_("Back")),)]


def _in_rows(buttons: Sequence[Button], width: int) -> Rows:
    return [tuple(buttons[at : at + width]) for at in range(0, len(buttons), width)]


async def _menu(context: Context, saved: SavedAnswer, seen: Seen, text: str, rows: Rows) -> Reply:
    data, extension = await fetch_picture(context, saved), context.platform.picture_format
    job = partial(reading_picture, seen, board_of(saved).board, data, extension)
    return Reply(
        text,
        picture=await context.work(job, heavy=is_huge(data or b"")),
        buttons=tuple(filter(None, rows)),
        follow_up=str(Action(AMEND, saved.code)),
        in_place=True,
    )
