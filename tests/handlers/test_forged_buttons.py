"""Any verb with any code and number gets an answer or a refusal, and never an internal error."""

from itertools import product

from chat.actions import Action, read_action
from chat.conversation import Chat, Request, User
from handlers.routes import BUTTONS
from platforms.terminal import Terminal
from store import games
from tests.handlers.samples import SMALL

GROUP = Chat("group", private=False)
OWNER, STRANGER = User("1", "Player One"), User("2", "Player Two")


async def test_a_stranger_breaks_nothing_and_moves_nobody_else(router, caplog):
    async def send(name, user, **fields):
        return await router.handle(Request(str(name), GROUP, user, **fields), Members(router))

    codes = ["unknown"]
    for command, text in ("hint", SMALL), ("solve", "S.#."), ("snakes", "size 9 2:8"):
        reply = await send(command, OWNER, command=command, text=text)
        codes.append(read_action(reply.buttons[-1][-1].data).code)
    await send("roll", OWNER, command="roll")
    for fields in product(BUTTONS, codes, (0, 1), (0, 999_999_999)):
        await send(fields, STRANGER, button=str(Action(*fields)))

    assert not caplog.records
    game = await router.database.run(games.load, 1)
    assert game.live
    assert [event.kind for event in game.events if event.player == 0] == ["seated", "opened"]


class Members(Terminal):
    async def is_admin(self, request):
        return False
