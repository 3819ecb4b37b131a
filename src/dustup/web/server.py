"""Starting the app: its socket, its key, and the link to it."""

import errno
import gc
import ipaddress
import logging
import os
import secrets
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from types import FrameType
from urllib.parse import quote

import psutil
import uvicorn

from dustup.core.errors import DustupError
from dustup.storage.address import USUAL_PORT, remember
from dustup.storage.store import Store
from dustup.web.app import create_app
from dustup.web.public_url import origin_of

_SAFE_KEY = 20  # characters


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C asks it to stop, however often it is pressed. That takes a few seconds at most."""
        logging.getLogger("uvicorn.error").disabled = True  # a request that is cut off is no fault
        if sig == signal.SIGINT:
            self.should_exit = True
        else:
            super().handle_exit(sig, frame)


def run(
    host: str,
    port: int | None,
    *,
    public_url: str | None = None,
    open_browser: bool,
    announce: Callable[[str], None],
) -> None:
    public = None if public_url is None else origin_of(public_url)
    store = Store.at()
    store.listings()  # a damaged database is reported now, not on every page
    # A proxy is set to one port, so no other will do.
    with _listen(host, USUAL_PORT if public and port is None else port) as listener:
        address, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        key = None if bound.is_loopback and not public else _gms_key(announce)
        local = ("::1" if bound.version == 6 else "127.0.0.1") if bound.is_unspecified else address
        here = _address(local, port)
        on_the_network = [_address(n, port) for n in _own_names()] if bound.is_unspecified else []
        remember(store.database, public or [*on_the_network, here][0])
        announce(f"Dustup is at {_link(here, key)}")
        for each in on_the_network:
            announce(f"On your network, try {_link(each, key)}")
        if public:
            announce(f"From anywhere, for the GM alone: {_link(public, key)}")
            if public.startswith("http:"):
                announce("That is plain HTTP, so others on the way can read keys. Prefer https.")
        announce("Every order is saved as it is made. Ctrl-C stops the app.")
        if open_browser:
            # A browser in the terminal would never return.
            threading.Thread(target=webbrowser.open, args=[_link(here, key)], daemon=True).start()
        app = create_app(store, key=key, public=public, is_stopping=lambda: server.should_exit)
        server: _Server = _Server(
            uvicorn.Config(
                app, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=3
            )
        )
        sys.setswitchinterval(0.0005)  # or one seat's search holds up each read of every other's
        gc.freeze()  # or each full collection walks every library, and a preview waits for it
        before = signal.signal(signal.SIGINT, server.handle_exit)  # as its loop starts, too
        try:
            server.run([listener])
        finally:
            signal.signal(signal.SIGINT, before)


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, TypeError, ValueError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        if busy and port is None:
            return _listen(host, 0)
        if busy:
            raise DustupError(
                f"Port {port} is busy: is Dustup already running? Choose another with --port."
            ) from error
        raise DustupError(f"Cannot listen on {host}: {error}. Check --host and --port.") from error
    # Accepted connections inherit this. Without it, each small answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _own_names() -> list[str]:
    """This computer's addresses on its networks, read from its interfaces."""
    found = (
        a.address
        for each in psutil.net_if_addrs().values()
        for a in each
        if a.family == socket.AF_INET
    )
    return [address for address in found if not ipaddress.ip_address(address).is_loopback]


def _gms_key(announce: Callable[[str], None]) -> str:
    if not (key := os.environ.get("DUSTUP_KEY", "").strip()):
        return secrets.token_urlsafe(18)
    if not (key.isascii() and key.isprintable()):
        raise DustupError("DUSTUP_KEY must fit in an HTTP header. Use only plain ASCII.")
    if len(key) < _SAFE_KEY:
        announce(f"DUSTUP_KEY could be guessed. Give it {_SAFE_KEY} random characters or more.")
    return key


def _address(host: str, port: int | None) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _link(address: str, key: str | None) -> str:
    return f"{address}/" + (f"?key={quote(key, safe='')}" if key else "")
