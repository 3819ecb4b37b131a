"""How the game stands: for the channel's one status message, and for whoever asks."""

from collections.abc import Iterator

from dustup.core.errors import UnreadableError
from dustup.core.seats import GM
from dustup.discord.calls import Call, Command, Option, Reply
from dustup.discord.sitting import sit
from dustup.discord.writing import messages, reply
from dustup.fight.characters import Character
from dustup.fight.state import Adventure
from dustup.narration import proposals
from dustup.narration.fight.events import boost_words
from dustup.narration.fight.standing import awaited, brief_roster, heading, roster
from dustup.narration.prose import Paragraph, detail, sentence
from dustup.narration.seals import seal_line
from dustup.narration.story import Selection, story
from dustup.narration.telling import tell
from dustup.narration.waits import deadlines
from dustup.narration.wording import Wording
from dustup.play.posting import numbered
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import Store
from dustup.views.seat import dues

_MORE = "\n`/status` shows the rest."


def status_message(seen: SeenGame, wording: Wording) -> str:
    """Always one message: a large cast is given in brief, and a vast one is cut short."""
    adventure = seen.state_of(Adventure)
    top = [sentence(heading(adventure), role="heading")]
    ending = [awaited(adventure), deadlines(seen), [seal_line(seen.seal)]]
    whole = messages(map(wording.put, [top, _roster(adventure), *ending]))
    if len(whole) == 1:
        return whole[0]
    return messages(map(wording.put, [top, *ending, brief_roster(adventure)]))[0] + _MORE


def _roster(adventure: Adventure) -> Paragraph:
    return roster(adventure)[1:]  # without a heading of its own


def _status(store: Store, call: Call) -> Reply:
    sitting = sit(store, call)
    seen = sitting.look()
    adventure = seen.state_of(Adventure)
    own = sorted(seen.player.own) if seen.player else []
    yours = [sentence(f"You play {adventure.characters[id].name}.") for id in own]
    yours += [sentence(due["text"]) for due in (dues(seen) if seen.player else ())]
    yours += [sentence(f"Declined: {proposals.asked(each)}") for each in seen.declined]
    if sitting.seat == GM and sitting.channel.is_held:
        yours.append(sentence("Posts are held back, until `/game release`."))
    return reply(
        [
            [sentence(heading(adventure), role="heading"), *yours],
            *map(proposals.told, seen.proposals),
            awaited(adventure),
            deadlines(seen),
            _roster(adventure),
            [detail(text) for character in adventure.characters for text in _remarks(character)],
        ]
    )


def _remarks(character: Character) -> Iterator[str]:
    is_secret = character.hidden and bool(character.cliches)  # else the roster says "unknown"
    facts = [
        f"hidden as {character.alias}" if character.alias else "hidden" * is_secret,
        "gone" if character.gone else "benched" * character.benched,
        boost_words(character.boost),
    ]
    if any(facts):
        yield f"{character.name}: {', '.join(filter(None, facts))}"
    for note in character.notes:
        number = f" (text {note.line.number})" * bool(note.line.number)
        sort = "Secret note" if note.secret else "Note"
        yield f"{sort} on {character.name}: {note.line.text}{number}"


def _story(store: Store, call: Call) -> Reply:
    sitting = sit(store, call)
    seen = sitting.look()
    fight, round = (
        int(call.values[it]) if it in call.values else None for it in ("fight", "round")
    )
    if fight is None and round is None:
        fight, round = _latest(seen)
    if round is not None and round < 1:
        raise UnreadableError("The first round is 1.")
    wording = Wording(sitting.game.listing().wording)
    return reply(map(numbered, story(seen, Selection(fight, round), wording)))


def _latest(seen: SeenGame) -> tuple[int | None, int | None]:
    """The round before, if this one has nothing yet for the seat to read."""
    fight, round = seen.chapter
    if not fight:
        return None, None
    steps = (step for step in seen.steps(fight=fight, round=round) if not step.undone)
    has_begun = any(said.role != "aside" for step in steps for said in tell(seen.kind, step))
    return fight, round if has_begun or round == 1 else round - 1


STATUS = Command("status", "How the game stands, as you know it.", _status, changes=False)
STORY = Command(
    "story",
    "Read a round or a fight again, with every die.",
    _story,
    (
        Option("round", "By default the latest", "number"),
        Option("fight", "By default the latest", "number"),
    ),
    changes=False,
)
