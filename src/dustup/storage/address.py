"""Where the app was last served, so that a link made in a terminal leads to it."""

import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from dustup.storage.database import Database

USUAL_PORT = 8642
USUAL_ADDRESS = f"http://127.0.0.1:{USUAL_PORT}"
_FILE_NAME = "address.txt"


def remember(database: Database, address: str) -> None:
    """A folder that cannot be written takes no new seats either."""
    if database.path and address != last_address(database):
        with suppress(OSError):
            database.path.parent.mkdir(parents=True, exist_ok=True)
            database.path.with_name(_FILE_NAME).write_text(address, "utf-8")


def last_address(database: Database) -> str:
    with suppress(OSError, UnicodeError):
        kept = database.path.with_name(_FILE_NAME).read_text("utf-8-sig") if database.path else ""
        if kept.startswith(("http://", "https://")):
            return kept.split()[0].rstrip("/")
    return USUAL_ADDRESS


def is_this_computer(host: str) -> bool:
    """`host` is as a request's header has it, with any port."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name == "localhost" or ipaddress.ip_address(name).is_loopback)
    except ValueError:
        return False
