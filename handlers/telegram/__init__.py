"""The Telegram adapter: updates in, replies delivered."""

from handlers.telegram.receiving import Webhook
from handlers.telegram.service import check_telegram, run_telegram

__all__ = ["Webhook", "check_telegram", "run_telegram"]
