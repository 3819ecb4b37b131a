"""F21: a hidden character shows its name, its totals and its losses, and nothing else.

What is masked is left blank: no clichés, a cliché with no name, a pool of no dice. An event about
a hidden character is withheld unless it has a case here, so a new rule starts out secret.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from dustup.core.dice import Pool, Roll
from dustup.core.events import Event, found_in, rolls_in
from dustup.core.records import record
from dustup.fight import events as e
from dustup.fight.characters import Character, Line, Note, Who
from dustup.fight.state import Adventure, Loss, OpenAttack, Team

_GMS_NOTES = (
    *(e.Noted, e.Reworded, e.NoteRemoved, e.SecrecyChanged, e.AliasChanged),
    *(e.CastChanged, e.PlayerNamed, e.PostsRead),
)
_IN_PLAIN_VIEW = (e.Declared, e.Passed, e.Spoken, e.FateDue, e.FateSettled, e.Departed, e.Returned)
_OPEN_DEEDS = ("attack", "declare", "defend", "pass", "volunteer", "assign", "contest", "fate")
_OF_TEAMS = (e.TeamFormed, e.LeaderChanged)


@record
class DeadlockEnded(Event):
    """O6, without saying whose pool was the larger."""

    winner: Who


def named_in(event: Event) -> set[Who]:
    rollers = (Who(roll.pool.roller, roll.pool.name) for roll in rolls_in(event))
    return {*found_in(event, Who), *rollers}


def masked_events(events: Iterable[Event], hidden: Container[int]) -> tuple[Event, ...]:
    told: list[Event] = []
    blind = False  # whether a hidden character has rolled in this step
    for event in events:
        if isinstance(event, _GMS_NOTES) or (isinstance(event, e.NoteAdded) and event.note.secret):
            continue
        blind = blind or any(roll.pool.roller in hidden for roll in rolls_in(event))
        if blind:
            event = _without_hints(event)
        if not any(who.id in hidden for who in named_in(event)):
            told.append(event)
        elif (masked := _masked(event, hidden)) and not _corrects_twice(masked, told):
            told.append(masked)
    if all(isinstance(event, e.Mended) for event in told):  # a mend that changed only secrets
        return ()
    return tuple(map(_unnumbered, told))


def _without_hints(event: Event) -> Event:
    """Why a roll went as it did would say how large a pool is, or whether a cliché fits."""
    match event:
        case e.DeadlockBroken():
            return DeadlockEnded(event.rule, event.winner)
        case e.Wounded(rule="F5"):
            return replace(event, rule="F3")
    return event


def _masked(event: Event, hidden: Container[int]) -> Event | None:
    def throw(whole: e.Throw) -> e.Throw:
        if not any(roll.pool.roller in hidden for roll in whole.rolls):
            return whole
        rolls = tuple(_total(r) if r.pool.roller in hidden else r for r in whole.rolls)
        return replace(whole, rolls=rolls, inappropriate=False, explained=False)

    match event:
        case e.Exchanged():
            return replace(event, attack=throw(event.attack), defence=throw(event.defence))
        case e.Contested():
            return replace(event, throws=tuple(map(throw, event.throws)))
        case e.Checked():
            return replace(event, roll=_total(event.roll))
        case e.Wounded(cause="leave"):  # it loses all that it had
            return replace(event, cliche="", lost=0, left=0)
        case e.Wounded() if event.cause != "pump":
            return _without_hints(replace(event, cliche="", left=0))
        case e.RollMended(before=before) if event.after.pool.purpose != "advancement":
            return replace(event, before=before and _total(before), after=_total(event.after))
        case e.Amended(rises=True):
            return replace(event, cliches=())
        case e.Dropped() if event.verb in _OPEN_DEEDS:
            return event
        case e.Defeated():
            return e.Defeated("F4", event.who)
        case e.Joined():
            return replace(event, cliches=(), heads=None)
        case e.Corrected():
            return e.Corrected(event.rule, event.who, "", "dice", 0, 0)
        case e.BrevetGranted():
            return replace(event, borrowers=tuple(w for w in event.borrowers if w.id not in hidden))
        case e.SatOut(benched=True) | e.Renamed(of_cliche=False) | DeadlockEnded():
            return event
    return event if isinstance(event, _IN_PLAIN_VIEW + _OF_TEAMS) else None


def _total(roll: Roll) -> Roll:
    pool = roll.pool
    blank = Pool(pool.roller, pool.name, "", pool.purpose, 0, pool.reading)
    return Roll(blank, roll.score, typed=roll.typed)


def _corrects_twice(event: Event, told: list[Event]) -> bool:
    return isinstance(event, e.Corrected) and event in told


def _unnumbered(event: Event) -> Event:
    """A gap in the numbers would show that something was written and withheld."""
    if isinstance(event, e.Spoken | e.FateSettled):
        return replace(event, line=replace(event.line, number=0))
    if isinstance(event, e.Mended):
        return replace(event, dropped=(), places=())
    if isinstance(event, e.NoteAdded):
        return replace(event, note=Note(replace(event.note.line, number=0)))
    return event


def masked_state(adventure: Adventure, there: Container[int], hidden: Container[int]) -> Adventure:
    """Only the characters that are `there`, numbered again so as to leave no gaps."""
    fight, cast = adventure.fight, [c for c in adventure.characters if c.id in there]
    ids = {character.id: id for id, character in enumerate(cast)}
    teams = [team for team in fight.teams if any(member in ids for member in team.members)]
    ids |= {team.id: -number for number, team in enumerate(teams, 1)}

    def character(whole: Character) -> Character:
        shown = _silhouette(whole) if whole.id in hidden else whole
        if isinstance(shown.assigns, int):
            friend = ids.get(shown.assigns)
            shown = replace(shown, assigns="ask" if friend is None else friend)
        fate = shown.fate and Line(0, None, shown.fate.text)
        notes = tuple(Note(Line(0, None, n.line.text)) for n in shown.notes if not n.secret)
        return replace(shown, id=ids[whole.id], fate=fate, notes=notes)

    def team(whole: Team) -> Team:
        members = tuple(ids[member] for member in whole.members if member in ids)
        leader = ids.get(whole.leader, members[0])
        return replace(whole, id=ids[whole.id], members=members, leader=leader)

    def loss(whole: Loss) -> Loss:
        dealt_by = replace(whole.dealt_by, id=ids.get(whole.dealt_by.id, -len(ids)))
        return Loss(ids[whole.team], whole.dice, dealt_by)

    fight = replace(
        fight,
        teams=tuple(map(team, teams)),
        open_attacks=tuple(
            OpenAttack(ids[attack.attacker], ids[attack.defender])
            for attack in fight.open_attacks
            if attack.attacker in ids and attack.defender in ids
        ),
        losses=tuple(loss(each) for each in fight.losses if each.team in ids),
        unspoken=(),
        described=(),
    )
    return Adventure(adventure.rules, tuple(map(character, cast)), fight, teams_formed=len(teams))


def _silhouette(character: Character) -> Character:
    """Built up from nothing, so that a new field is secret until it is listed here."""
    return Character(
        character.name,
        cliches=(),
        side=character.side,
        hidden=True,
        gone=character.gone,
        part=character.part,
        acted=character.acted,
        fate_by=character.fate_by,
        fate=character.fate,
    )
