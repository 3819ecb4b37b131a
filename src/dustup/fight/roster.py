"""Who is in the game and the fight, and whose clichés are a secret."""

from dataclasses import replace

from dustup.core import limits
from dustup.core.errors import IllegalOrderError, UnknownNameError
from dustup.core.events import Tell
from dustup.core.names import find_name, fold, matches, nearest
from dustup.core.text import quoted
from dustup.fight import orders, teams
from dustup.fight.brevets import with_brevet, without_brevet
from dustup.fight.characters import Character
from dustup.fight.events import Joined, SatOut, SecrecyChanged
from dustup.fight.state import Campaign


def add(campaign: Campaign, order: orders.Add, tell: Tell) -> Campaign:
    """F2, F15: newcomers join between rolls."""
    first = len(campaign.characters)
    limits.at_most(first + len(order.characters), limits.PIECES, "characters in a game")
    campaign.check_unused(character.name for character in order.characters)
    side = _side(campaign, order.side, new=order.new_side)
    newcomers = []
    for id, character in enumerate(order.characters, first):
        if order.heads is not None and len(character.cliches) > 1:
            raise IllegalOrderError(f"A grunt squad has one cliché, and {character.name} has more.")
        character = replace(
            character,
            id=id,
            side=side,
            hidden=order.hidden or character.hidden,
            heads=order.heads,
            squad=character.squad or order.heads is not None,
        )
        newcomers.append(_enter(campaign, character, tell))
    return replace(campaign, characters=(*campaign.characters, *newcomers))


def _side(campaign: Campaign, typed: str, *, new: bool) -> str:
    """A slip of the finger must not found a side, and so make enemies of friends."""
    sides = campaign.sides
    if new:
        return next((side for side in sides if fold(side) == fold(typed)), typed)
    if matches(typed, sides):
        return find_name(typed, sides, "side")
    if near := nearest(typed, sides):
        raise UnknownNameError(f'Did you mean the side "{near}"? For a new side, add new=yes.')
    return typed


def _enter(campaign: Campaign, character: Character, tell: Tell) -> Character:
    fight, new_side = campaign.fight, character.side not in campaign.sides
    tell(Joined("F2", character.who, character.side, character.cliches, character.heads, new_side))
    if fight.over or character.part != "out":
        return character
    if not character.has_dice:
        tell(SatOut("F4", character.who, benched=False))
        return character
    if fight.loan:
        character = with_brevet(character, fight.loan, fight.kinds)
    return replace(character, part="standing")


def join(campaign: Campaign, order: orders.Join, tell: Tell) -> Campaign:
    """Bring back those who sit out, or move somebody to another side."""
    for character in campaign.group(order.group):
        side = (
            character.side
            if order.side is None
            else _side(campaign, order.side, new=order.new_side)
        )
        if not campaign.fight.over and character.part == "defeated" and not character.benched:
            campaign.check_can_roll(character)
        if side != character.side:
            campaign = _out_of_its_team(campaign, character)
        character = replace(campaign.characters[character.id], side=side, benched=False)
        campaign = campaign.with_character(_enter(campaign, character, tell))
    return campaign


def bench(campaign: Campaign, order: orders.Bench, tell: Tell) -> Campaign:
    """Take characters out of this fight and later ones, unhurt, until they `join` again."""
    for character in campaign.group(order.group):
        if character.standing and not campaign.fight.over:
            campaign = _out_of_its_team(campaign, character)
            character = replace(without_brevet(character), part="out")
        tell(SatOut("", character.who, benched=True))
        campaign = campaign.with_character(replace(character, benched=True))
    return campaign


def _out_of_its_team(campaign: Campaign, character: Character) -> Campaign:
    """Free between fights. In one, F13 and F14 are the only ways out."""
    campaign.check_free(character.id)
    team = campaign.team_of(character)
    if team and not campaign.fight.over:
        raise IllegalOrderError(
            f"{character.name} fights in {team.name}. "
            f"Use `leave {quoted(character.name)}` or `disband {quoted(team.name)}`."
        )
    return teams.release(campaign, character)


def set_secrecy(campaign: Campaign, order: orders.Hide | orders.Reveal, tell: Tell) -> Campaign:
    hidden = isinstance(order, orders.Hide)
    group = campaign.group(order.group)
    for character in group:
        tell(SecrecyChanged("", character.who, hidden))
    return campaign.with_characters(replace(character, hidden=hidden) for character in group)
