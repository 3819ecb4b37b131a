"""Try the bot by hand, with no Discord. Set DUSTUP_HOME to a scratch folder, and in one terminal:

    python -m tests.discord.by_hand serve

That runs the stand-in, and the real bot against it. In another, with the same DUSTUP_HOME:

    python -m tests.discord.by_hand WHO ACTION

WHO is any name. `ann#other` is ann in another channel; `#thread...` is a thread, `#dm` a direct
message, and a name that starts with `mod` may manage channels. Each action prints what is new
for that user.

    ann /attack defender=Ogre "say=Have at you!"    a slash command
    ann fill "sheet=Ann: Poet (4)"                  the open box; NAME=@FILE pastes a file
    ann press Accept                                the latest button with that in its label
    ann complete /attack defender=O                 suggestions for the last option given
    ann look                                        the whole channel, as ann sees it
    ann new                                         only what is new
    ann chat Hello                                  an ordinary message
    ann commands [attack]                           the commands, or one's options

In place of WHO ACTION:

    bot stop | bot kill | bot start                 Ctrl-C, SIGKILL, and starting it again
    discord drop                                    break the bot's connection
    discord deny "Send Messages" | discord allow    the bot's permissions in #tavern
    discord quit                                    stop everything
"""

import json
import os
import re
import sys
import urllib.request
from pathlib import Path


def ask(home, words):
    if not (port := home / "stand-in.port").exists():
        sys.exit("No stand-in is running for this DUSTUP_HOME. Start one with `serve`.")
    words = [re.sub(r"^(\w+=)@(.+)", _pasted, word) if "fill" in words else word for word in words]
    address, body = f"http://127.0.0.1:{port.read_text()}/by-hand", json.dumps(words).encode()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address, body) as answer:
        print(answer.read().decode())


def _pasted(found):
    return found[1] + Path(found[2]).read_text("utf-8-sig")


if __name__ == "__main__":
    if sys.argv[1:] in ([], ["-h"], ["--help"]) or "DUSTUP_HOME" not in os.environ:
        sys.exit(__doc__)
    folder = Path(os.environ["DUSTUP_HOME"])
    if sys.argv[1:] == ["serve"]:
        from tests.discord.driver import serve

        serve(folder)
    else:
        ask(folder, sys.argv[1:])
