"""`dustup discord`."""

from importlib.util import find_spec

from typer import Context, Typer

from dustup.cli.options import AsJson, GameName
from dustup.cli.terminal import print_json, say
from dustup.core.errors import DustupError
from dustup.storage.store import Store

app = Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def discord(context: Context) -> None:
    """Run fights in Discord, with the bot's token in DUSTUP_DISCORD_TOKEN."""
    if context.invoked_subcommand is not None:
        return
    if find_spec("discord") is None:
        raise DustupError(
            "The bot needs the extra `discord`. Install Dustup again with it, as in "
            'pip install ".[discord]", or add its one library: pip install discord.py'
        )
    from dustup.discord.running import run

    run(say)


@app.command()
def hand(game: GameName, as_json: AsJson = False) -> None:
    """Make a code that brings a saved game to a channel."""
    from dustup.play.handing_over import hand_over

    made = hand_over(Store.at().open(game))
    if as_json:
        print_json(made)
        return
    say(f"Whoever gives this in a channel, within {made['days']} days, is the game's GM there:")
    say(made["command"])


@app.command()
def recall(game: GameName) -> None:
    """Take a game back from its channel, and cancel its code."""
    from dustup.play import handing_over

    handing_over.recall(Store.at().open(game))
    say("Nobody in Discord can reach it now.")
