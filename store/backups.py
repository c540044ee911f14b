"""The copy of a SQLite file that is made before it is migrated, and kept for a week."""

import glob
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

KEEP_SECONDS = 7 * 24 * 60 * 60
_MARK = ".before-upgrade-from-"


def make(file: Path, revision: str, now: float) -> Path:
    """The copy has its name only once it is whole, and nobody may read it who may not `file`."""
    copy = file.with_name(f"{file.name}{_MARK}{revision}")
    with tempfile.TemporaryDirectory(prefix=f"{copy.name}.", dir=file.parent) as folder:
        draft = Path(folder) / file.name
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
        shutil.copymode(file, draft)
        os.utime(draft, (now, now))
        return draft.replace(copy)


def prune(file: Path, now: float) -> None:
    for copy in file.parent.glob(f"{glob.escape(file.name)}{_MARK}*"):
        if copy.stat().st_mtime < now - KEEP_SECONDS:
            # A crash while copying leaves a folder.
            shutil.rmtree(copy) if copy.is_dir() else copy.unlink()
