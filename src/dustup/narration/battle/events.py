"""Each event of a battle, in words."""

from collections.abc import Iterator
from dataclasses import replace

from dustup.battle import events as e
from dustup.battle.rules import HOLDS_ON
from dustup.core.events import Event
from dustup.core.text import counted
from dustup.narration.battle import campaign, figures
from dustup.narration.battle import mission_events as missions
from dustup.narration.battle.rolls import opposed, rolled, roller
from dustup.narration.prose import Part, Sentence, loss, name, sentence
from dustup.table.geometry import inches, length, spot

_MOVES = {
    "move": "moves",
    "forced back": "is forced back",
    "fall back": "falls back",
    "charge": "rushes",
}
_FIGURES = {
    "move": " moves: move its figures up to one move.",
    "forced back": " is forced back: move its figures one move straight away from the shooter.",
    "fall back": " falls back: move its figures one move straight away from the charger.",
    "charge": " rushes in: move its figures straight at the target, up to one move.",
}
_WHY = {
    "wiped out": "with no enemy left",
    "objectives": "holding more objectives",
    "points": "with more points",
    "conceded": "as the enemy concedes",
    "strength": "with more of its strength left",
}
_CAUSES = {
    "B6": " to a heavy hit",
    "B7": " to shock",
    "B11": " after its melee",
    "B21": " to a lucky hit",
}


def narrate(event: Event) -> list[Sentence]:
    special = missions.sentences, campaign.sentences, figures.sentences
    told = [said for words in special for said in words(event)] or _sentences(event)
    return [replace(said, rule=event.rule) for said in told]


def is_aftermath(event: Event) -> bool:
    closing = e.ObjectiveTaken | e.Scored | e.Withdrew | e.Extended | e.TurnBegan | e.BattleEnded
    return isinstance(event, closing) or event.rule == "B11"


def _sentences(event: Event) -> Iterator[Sentence]:
    match event:
        case e.Shot(shot=shot, defence=defence, margin=margin):
            verdict = f"hits by {margin}" if margin > 0 else "does no damage"
            yield sentence(roller(shot), " shoots at ", roller(defence), f" and {verdict}.")
            yield rolled(shot, "CE", defence.score + 1, "hit")
            yield rolled(defence, "CE", shot.score, "stop it")
        case e.MoraleRolled(roll=roll):
            yield sentence(roller(roll), " holds." if event.holds else " wavers.")
            yield rolled(roll, "Morale", HOLDS_ON[event.rule], "hold")
        case e.ChargeRolled(roll=roll):
            verb = " charges " if event.goes else " balks at charging "
            yield sentence(roller(roll), verb, name(event.target), ".")
            yield rolled(roll, "Morale", 1, "charge")
        case e.MeleeRolled(loser=loser):
            if loser:
                yield sentence(
                    "Melee: ", name(loser), " ", loss("loses 1 CE"), f", and is at {event.left}."
                )
            else:
                yield sentence("Melee: a tie.")
            yield from opposed(event.rolls, "CE")
        case e.RallyRolled():
            yield sentence(
                roller(event.leader), " rallies." if event.rallies else " fails to rally."
            )
            against = event.morale.score if event.morale else 0
            yield rolled(event.leader, "Leader", against + 1, "rally")
            if event.morale:
                yield rolled(event.morale, "Morale")
        case e.InitiativeRolled(winner=winner):
            yield sentence(
                "The initiative ", *(("goes to ", name(winner), ".") if winner else ("is tied.",))
            )
            yield from opposed(event.rolls, "best Leader")
        case e.ActionsRolled():
            yield sentence(roller(event.roll), f" has {counted(event.actions, 'action')}.")
            yield rolled(event.roll, "Leader")
        case e.TurnBegan():
            yield sentence(f"Turn {event.turn} of {event.last_turn} begins.", role="aside")
        case _:
            yield sentence(*_news(event))


def _news(event: Event) -> tuple[Part, ...]:
    match event:
        case e.Moved(route=()):
            return name(event.unit), _FIGURES[event.why]
        case e.Moved(route=route) if length(route) == 0:
            is_willing = event.why in ("move", "charge")
            return name(event.unit), " stays put." if is_willing else " has no room to give ground."
        case e.Moved(route=route):
            how_far = f"{inches(length(route))} inches, to {spot(route[-1])}"
            return name(event.unit), f" {_MOVES[event.why]} {how_far}."
        case e.RatingChanged(by=by):
            change = f"{abs(by)} {event.rating}"
            verb = loss(f"loses {change}") if by < 0 else f"regains {change}"
            why = _CAUSES.get(event.rule, "")
            return name(event.unit), " ", verb, f"{why}, and is at {event.left}."
        case e.Pinned():
            return name(event.unit), " ", loss("is pinned"), "."
        case e.Removed():
            end = "." if event.at else ": take its figures off."
            return name(event.unit), " ", loss(f"is {event.how}"), end
        case e.Regrouped():
            return name(event.unit), " regroups, and is no longer pinned."
        case e.Held():
            return name(event.unit), " stands fast."
        case e.ContactAsked():
            return "Can ", name(event.charger), " still reach ", name(event.target), " in one move?"
        case e.FellShort():
            return name(event.charger), " falls short of ", name(event.target), "."
        case e.ObjectiveTaken():
            return name(event.objective), f" passes to {event.side or 'nobody'}."
        case e.Extended():
            return (
                f"An objective changed hands, so play runs {counted(event.turns, 'turn')} more.",
            )
        case e.BattleEnded(winner=str(winner)) if event.why in _WHY:
            return "The battle is over: victory for ", name(winner), f", {_WHY[event.why]}."
        case e.BattleEnded():
            return ("The battle is over, and it is a draw.",)
    raise TypeError(f"No words for {type(event).__name__}")
