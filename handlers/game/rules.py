"""The buttons that change a new game's rules. Until the first roll, anyone may press them."""

from functools import partial

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game.switches import (
    ABOUT_SIXES,
    Rule,
    label_of,
    meaning_of,
    rules_of,
    switched,
    with_last_rules,
)
from handlers.game.table import Table, at_table, live_table
from solvers.snakes.board import SIX, Board, jump_cycle
from solvers.snakes.reach import trap_squares
from store import games


@at_table
async def switch(context: Context, table: Table | None) -> Reply:
    table = _not_started(context, table)
    saved, action = table.saved, context.action
    if action.code not in tuple(Rule):
        raise RefusalError(_("I do not know that rule."))
    rule, is_on = Rule(action.code), bool(action.detail)
    board = switched(saved.board, saved.first_board, rule, is_on)
    _check_agreement(board, rule)
    notice = _("{rule} is on: {meaning}") if is_on else _("{rule} is off")
    return await _change(table, board, notice.format(rule=label_of(rule), meaning=meaning_of(rule)))


@at_table
async def last_rules(context: Context, table: Table | None) -> Reply:
    table = _not_started(context, table)
    last = await context.database.run(games.last_board, table.saved.place)
    if last is None:
        raise RefusalError(_("I no longer have this chat's last game."))
    board = with_last_rules(table.saved.first_board, last)
    return await _change(table, board, _("The same rules as last time."))


async def check_winnable(context: Context, board: Board) -> None:
    if board.rules.chain and (cycle := jump_cycle(board.jumps)):
        text = _("These jumps cannot chain, as they go round for ever: {squares}.")
        raise RefusalError(text.format(squares=" → ".join(map(str, cycle[:10] + cycle[:1]))))
    if traps := await context.work(partial(trap_squares, board)):
        text = _(
            "A player could be trapped for ever on this board: from square {square} there is no "
            "way to the end. Remove a snake and try again."
        )
        raise RefusalError(text.format(square=traps[-1]))


def _not_started(context: Context, table: Table | None) -> Table:
    table = live_table(context, table)
    if table.game.started:
        text = _("The rules are settled by the first roll. {newgame} starts another game.")
        raise RefusalError(text.format(newgame=context.spell("newgame")))
    return table


def _check_agreement(board: Board, pressed: Rule) -> None:
    rules = rules_of(board)
    sixes = [rule for rule in reversed(ABOUT_SIXES) if rule in rules]
    pair = [rule for rule in (Rule.TWO_DICE, Rule.CHOOSE) if rule in rules]
    if sixes and pair:
        text = _("Rules about sixes need a single die. Switch off “{rule}” first.")
        raise RefusalError(text.format(rule=label_of((sixes if pressed in pair else pair)[0])))
    if pressed in sixes and (die := board.rules.die) < SIX:
        raise RefusalError(_("A {die}-sided die has no six.").format(die=die))


async def _change(table: Table, board: Board, notice: str) -> Reply:
    if board == table.saved.board:
        return Reply(notice=notice)
    await check_winnable(table.context, board)
    table.change_rules(board)
    return await table.commit(notice, plays_on=False)
