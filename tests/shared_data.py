"""Outside data to measure against. It lives beside the checkout, and may be absent."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def shared_records(name):
    """The records of a JSON Lines file, or none when the folder is absent."""
    if not SHARED.is_dir():
        return []
    lines = (SHARED / name).read_text(encoding="utf-8").split("\n")
    return [json.loads(line) for line in lines if line]
