"""Loopback stand-ins for Telegram and Discord, and the parts that they share."""
