"""Answers that travel: share codes, inline search and challenges."""
