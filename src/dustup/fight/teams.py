"""F8, F13 and F14: forming a team, and the ways in which one comes apart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.text import quoted
from dustup.fight import orders
from dustup.fight.characters import Character
from dustup.fight.events import LeaderChanged, TeamEnded, TeamFormed
from dustup.fight.losses import contributed_dice
from dustup.fight.state import Campaign, Team
from dustup.fight.wounds import wound


def form(campaign: Campaign, order: orders.FormTeam, tell: Tell) -> Campaign:
    if any(character.name == order.name for character in campaign.characters):
        raise IllegalOrderError(
            f"The name {order.name} is already used. Name the team first, then its members."
        )
    campaign.check_unused([order.name])
    members = [campaign.character(name) for name in order.members]
    ids = tuple(member.id for member in members)
    if len(set(ids)) < max(2, len(ids)):
        raise IllegalOrderError("A team needs a name, then two or more different characters.")
    for member in members:
        campaign.check_can_roll(member)
        if member.side != members[0].side:
            raise IllegalOrderError(f"{member.name} is not on {members[0].name}'s side.")
        if old := campaign.team_of(member):
            raise IllegalOrderError(
                f"{member.name} is already in {old.name}. Use `disband {quoted(old.name)}` first."
            )
    campaign.check_free(*ids)
    leader = campaign.character(order.leader) if order.leader else _strongest(campaign, members)
    if leader.id not in ids:
        raise IllegalOrderError(f"{leader.name} cannot lead {order.name} without being in it.")
    team = Team(-1 - campaign.teams_formed, order.name, ids, leader.id)
    tell(TeamFormed("F8", team.who, tuple(member.who for member in members), leader.who))
    acted = any(member.acted for member in members)
    campaign = campaign.with_characters(replace(member, acted=acted) for member in members)
    campaign = campaign.with_teams((*campaign.fight.teams, team))
    return replace(campaign, teams_formed=campaign.teams_formed + 1)


def _strongest(campaign: Campaign, members: Sequence[Character]) -> Character:
    return max(members, key=lambda member: contributed_dice(campaign, member))


def disband(campaign: Campaign, order: orders.Disband, tell: Tell) -> Campaign:
    team = campaign.named(order.team)
    if not isinstance(team, Team):
        raise IllegalOrderError(f"{team.name} is not a team, and only a team can disband.")
    campaign.check_free(team.id)
    return _break_up(campaign, team, "disbanded", tell)


def _break_up(
    campaign: Campaign, team: Team, how: Literal["disbanded", "leaderless", "fallen"], tell: Tell
) -> Campaign:
    """F13: in a fight, each standing member loses a die from the cliché that it contributed."""
    rule = {"disbanded": "F13", "leaderless": "O5", "fallen": "F4"}[how]
    tell(TeamEnded(rule, team.who, how))
    for member in () if campaign.fight.over else campaign.combatant(team.id).members:
        index = member.contribution(campaign.fight.kinds)
        campaign = wound(campaign, member.id, index, 1, "F13", "disband", tell)
    freed = [replace(campaign.characters[id], contributed=None) for id in team.members]
    others = (other for other in campaign.fight.teams if other.id != team.id)
    return campaign.with_characters(freed).with_teams(others)


def leave(campaign: Campaign, order: orders.Leave, tell: Tell) -> Campaign:
    """F14: the cliché that it contributed goes to zero."""
    campaign.check_fighting()
    member = campaign.character(order.member)
    campaign.check_can_roll(member)
    team = campaign.team_of(member)
    if team is None:
        raise IllegalOrderError(
            f"{member.name} is not in a team. `bench` takes a character out of a fight unhurt."
        )
    campaign.check_free(team.id)
    index = member.contribution(campaign.fight.kinds)
    campaign = wound(campaign, member.id, index, member.cliches[index].left, "F14", "leave", tell)
    return release(campaign, member)


def release(campaign: Campaign, member: Character) -> Campaign:
    """Strike a character from its team, if it has one."""
    team = campaign.team_of(member)
    if team is None:
        return campaign
    campaign = campaign.with_character(replace(campaign.characters[member.id], contributed=None))
    return campaign.with_team(
        replace(team, members=tuple(m for m in team.members if m != member.id))
    )


def take_stock(campaign: Campaign, tell: Tell) -> Campaign:
    """End the teams that have fallen, and see to those that have lost their leader."""
    for team in campaign.fight.teams:
        members = campaign.combatant(team.id).members
        if any(member.id == team.leader for member in members):
            continue
        if not members:
            campaign = _break_up(campaign, team, "fallen", tell)
        elif campaign.rules.teams == "sum":
            leader = _strongest(campaign, members)
            tell(LeaderChanged("F8", team.who, leader.who))
            campaign = campaign.with_team(replace(team, leader=leader.id))
        elif not campaign.hold_up(team.id):  # a loss is taken before the team breaks up
            campaign = _break_up(campaign, team, "leaderless", tell)
    return campaign
