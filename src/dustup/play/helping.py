"""`help`, and what may be done now."""

from dustup.battle.rallying import can_rally, can_regroup
from dustup.battle.state import Battle, Unit
from dustup.fight.state import Campaign
from dustup.games.format import State
from dustup.posts.prose import Paragraph, detail, name, sentence
from dustup.readers.orders import find_verb
from dustup.readers.verbs import VERBS

_DICE = (
    'Dice rolled elsewhere: add dice="6 5 1 / =9 / ?". Each roll is its faces, =N for its total '
    "or successes, or ? for Dustup to roll it. A last roll of ... leaves the rest to Dustup."
)


def help_on(game: str, typed: str | None) -> list[Paragraph]:
    if typed is not None:
        verb = find_verb(typed, game)
        return [
            [sentence(name(verb.usage)), detail(verb.help, f" ({verb.rule})" * bool(verb.rule))]
        ]
    verbs = VERBS[game].values()
    lines = [
        sentence(name(" ".join([verb.name, *(s.usage for s in verb.positions)])), f": {verb.help}")
        for verb in verbs
    ]
    return [lines, [sentence("`help ORDER` shows an order's options."), sentence(_DICE)]]


def likely_verbs(state: State) -> list[str]:
    """The orders that move play on from here."""
    return _in_a_fight(state) if isinstance(state, Campaign) else _in_a_battle(state)


def _in_a_fight(campaign: Campaign) -> list[str]:
    fight = campaign.fight
    if fight.over:
        return ["fate", "heal", "add", "fight"]
    pending = ["volunteer", "assign"] * bool(fight.losses) + ["defend"] * bool(fight.open_attacks)
    return [*(pending or ["attack", "declare", "pass", "team"]), "advise", "auto"]


def _in_a_battle(battle: Battle) -> list[str]:
    if battle.over:
        return ["undo"]
    if battle.chase:
        return ["contact"]
    free = battle.rules.activation == "free"
    if not free and battle.to_act is None:
        return ["initiative"]
    actions = dict.fromkeys(verb for unit in battle.standing() for verb in actions_of(battle, unit))
    return [
        *actions,
        *["claim"] * (not battle.has_table and bool(battle.holders)),
        *["next"] * free,
    ]


def actions_of(battle: Battle, unit: Unit) -> list[str]:
    """The orders worth offering for a unit now. The referee still judges each one."""
    rules, active = battle.rules, battle.active
    free = rules.activation == "free"
    its_go = active.unit == unit.id if active else unit.side == battle.to_act and not unit.activated
    if battle.over or battle.chase or not unit.standing or unit.balked or not (free or its_go):
        return []
    return [
        *["activate"] * (rules.activation == "leader" and not active),
        *["move", "shoot", "charge"] * (not unit.pinned),
        *["regroup"] * can_regroup(battle, unit),
        *["rally"] * can_rally(battle, unit),
        *["done"] * (not free),
    ]
