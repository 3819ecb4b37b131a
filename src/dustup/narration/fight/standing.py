"""How a fight stands: who has what left, and who is awaited."""

from dustup.core.text import n_dice
from dustup.fight.characters import Character
from dustup.fight.rounds import may_act
from dustup.fight.state import Adventure
from dustup.narration.fight.phrases import phrased
from dustup.narration.fight.rolls import named, notation
from dustup.narration.prose import Paragraph, Sentence, detail, name, sentence, series


def heading(adventure: Adventure) -> str:
    fight = adventure.fight
    if not fight.number:
        return "No fight has begun."
    stage = f"round {fight.round}"
    if fight.over:
        stage = f"won by {fight.winner}" if fight.winner else "over, with no winner"
    about = [fight.title, *fight.kinds, "precarious" * fight.precarious, stage]
    return f"Fight {fight.number}: {', '.join(filter(None, about))}"


def roster(adventure: Adventure) -> Paragraph:
    lines, present = [phrased("roster", "heading")], _present(adventure)
    for side in dict.fromkeys(character.side for character in present):
        lines.append(sentence(name(side)))
        lines += [_character(adventure, c) for c in present if c.side == side]
    return lines


def brief_roster(adventure: Adventure) -> Paragraph:
    """Only what is not as the sheets have it."""
    wounds = [f"{c.name} {wound}" for c in _present(adventure) if (wound := _wounds(c))]
    return [phrased("hurt", wounds="; ".join(wounds))] if wounds else []


def _present(adventure: Adventure) -> list[Character]:
    over = adventure.fight.over
    there = (c for c in adventure.characters if c.part != "out" or (over and not c.away))
    return [c for c in there if c.part == "defeated" or not c.gone]


def _wounds(character: Character) -> str:
    if character.part == "defeated":
        return "(defeated)"
    worn = [cliche for cliche in character.cliches if cliche.left < cliche.full]
    if worn and len(character.cliches) == 1:
        return f"{worn[0].left}/{worn[0].full}"
    return f"({', '.join(f'{c.name} {c.left}/{c.full}' for c in worn)})" if worn else ""


def _character(adventure: Adventure, character: Character) -> Sentence:
    team, notes = adventure.team_of(character), []
    if team and character.standing and not adventure.fight.over:
        notes.append(f"{'leading' if team.leader == character.id else 'in'} {team.name}")
    if character.part == "defeated":
        notes.append("defeated")
    label = character.name + (f" ({', '.join(notes)})" if notes else "")
    holdings = list(map(notation, character.cliches))
    holdings += [f"{what} {it.left}/{it.full}" for what, it in character.stocks.items()]
    if [cliche.name for cliche in character.cliches] == [character.name]:  # a grunt squad
        return detail(", ".join(holdings + notes))
    return detail(f"{label}: {', '.join(holdings) or 'unknown'}")


def awaited(adventure: Adventure) -> Paragraph:
    fight, lines = adventure.fight, []
    for loss in fight.losses:
        team = adventure.team(loss.team)
        leader = adventure.characters[team.leader].name
        dice = n_dice(loss.dice)
        lines.append(phrased("await-volunteer", team=named(team.who), leader=leader, dice=dice))
    for attack in fight.open_attacks:
        attacker, defender = map(adventure.combatant, (attack.attacker, attack.defender))
        lines.append(phrased("await-defence", defender=named(defender.who), attacker=attacker.name))
    fallen = [c for c in adventure.characters if c.awaits_fate]
    for decider in dict.fromkeys(c.fate_by for c in fallen):
        theirs = series(named(c.who) for c in fallen if c.fate_by == decider)
        lines.append(phrased("await-fate", decider=decider, who=theirs))
    if waiting := adventure.yet_to_act():
        names = series(named(combatant.who) for combatant in waiting)
        fixed = adventure.rules.order == "fixed" and len(waiting) > 1
        first = "".join(c.name for c in (may_act(adventure) if fixed else ()))
        lines.append(phrased("yet-to-act", round=str(fight.round), names=names, next=first))
    if avengers := [named(team.who) for team in fight.teams if team.vengeance and not fight.over]:
        lines.append(phrased("avenging", teams=series(avengers)))
    if owed := [named(team.who) for team in fight.teams if team.vengeance_owed and not fight.over]:
        lines.append(phrased("avenging-later", teams=series(owed)))
    return lines
