"""What a process does that is to be killed at one exact moment."""

import os
import signal
import sqlite3
from functools import partial

from dustup.storage.store import Store


def upgrade_and_die_among_the_pages(home, pages):
    """The last moments of an upgrade are too few for a kill at random to find."""

    class Dying(sqlite3.Connection):
        def backup(self, target, **options):
            def count_down(_status, remaining, total):
                if total - remaining >= pages:
                    os.kill(os.getpid(), signal.SIGKILL)

            if options:  # the backup that is kept beside the file
                return super().backup(target, **options)
            target.execute("PRAGMA cache_size = 1")  # so that pages reach the file at once
            return super().backup(target, pages=1, progress=count_down)

    sqlite3.connect = partial(sqlite3.connect, factory=Dying)
    Store.at(home).listings()
