"""The error for whoever runs the bot, as opposed to those who chat with it."""


class SetupError(Exception):
    """The bot cannot start. The message is one plain sentence on what to do, with no secret."""
