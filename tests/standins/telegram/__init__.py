"""A Telegram Bot API server on loopback, with people to talk to the bot.

    async with TelegramStandIn() as telegram:
        ...  # Start the bot with telegram.url and telegram.token.
        one = telegram.person("Player One")
        await one.say("/hint S../...")  # In `one.chat`, unless given `chat=`.
        hint = await one.chat.next_message()  # .text .copyable .picture .labels .edited
        press = await one.press(hint, "More")  # .notice

        group = telegram.group(admins=[one])  # Or telegram.group(forum=True).topic().
        await one.command("roll", chat=group)  # /roll@bot: privacy mode is on.
        telegram.faults.rate_limit("sendPhoto", retry_after=1)  # Also fail, hang and drop.

See `Person` for what people can do, `Chat` for what can befall a chat, and `TelegramStandIn`
for the switches. A request that breaks a limit or the specification gets Telegram's error,
is listed in `telegram.violations`, and fails the test at the end of the block.
"""

from tests.standins.telegram.standin import TelegramStandIn

__all__ = ["TelegramStandIn"]
