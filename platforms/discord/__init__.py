"""The Discord adapter: interactions in, replies delivered."""

from platforms.discord.connection import check_discord, run_discord

__all__ = ["check_discord", "run_discord"]
