"""The Telegram adapter: updates in, replies delivered."""

from platforms.telegram.receiving import Webhook
from platforms.telegram.service import check_telegram, run_telegram

__all__ = ["Webhook", "check_telegram", "run_telegram"]
