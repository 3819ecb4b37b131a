"""F9: who takes a loss."""

from dataclasses import replace

from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.names import find, fold
from dustup.fight import orders
from dustup.fight.characters import Character, Who
from dustup.fight.events import Cause, LossPending, OrdersLeft, VengeanceEarned
from dustup.fight.state import Campaign, Loss, Team
from dustup.fight.wounds import wound

VOLUNTEERS_SHARE = 2  # times the plain loss


def inflict(campaign: Campaign, loser: int, dice: int, dealt_by: Who, tell: Tell) -> Campaign:
    """A team of two or more waits for a choice. Anybody else takes the loss now."""
    combatant = campaign.combatant(loser)
    if len(combatant.members) == 1:
        return _hit(campaign, combatant.members[0], dice, "blow", dealt_by, tell)
    tell(LossPending("F9", combatant.who, dice))
    losses = (*campaign.fight.losses, Loss(loser, dice, dealt_by))
    return campaign.with_fight(replace(campaign.fight, losses=losses))


def choose(campaign: Campaign, order: orders.Volunteer | orders.Assign, tell: Tell) -> Campaign:
    member = campaign.character(order.member)
    campaign.check_fighting()
    campaign.check_can_roll(member)
    team = campaign.team_of(member)
    loss = next((loss for loss in campaign.fight.losses if team and loss.team == team.id), None)
    if loss is None:
        raise IllegalOrderError(f"{member.name} is not in a team that has a loss to take.")
    cause: Cause = "volunteered" if isinstance(order, orders.Volunteer) else "assigned"
    return _take(campaign, loss, member, cause, tell)


def settle_without_asking(campaign: Campaign, tell: Tell) -> Campaign:
    """Take each loss that needs no choice, or that standing orders settle."""
    for loss in campaign.fight.losses:
        members = campaign.combatant(loss.team).members
        if not members:  # they have all pumped themselves out
            campaign = _without(campaign, loss)
        elif len(members) == 1:
            campaign = _take(campaign, loss, members[0], "blow", tell)
        elif choice := _by_standing_orders(campaign, loss, members):
            campaign = _take(campaign, loss, *choice, tell)
    return campaign


def _by_standing_orders(
    campaign: Campaign, loss: Loss, members: tuple[Character, ...]
) -> tuple[Character, Cause] | None:
    def dice(member: Character) -> int:
        return contributed_dice(campaign, member)

    willing = [
        member
        for member in members
        if member.volunteers == "always"
        or (member.volunteers == "safe" and dice(member) > VOLUNTEERS_SHARE * loss.dice)
    ]
    if willing:
        return max(willing, key=dice), "volunteered"
    if any(member.volunteers == "ask" for member in members):
        return None
    match campaign.characters[campaign.team(loss.team).leader].assigns:
        case "strongest":
            return max(members, key=dice), "assigned"
        case "weakest":
            return min(members, key=dice), "assigned"
        case named:
            return next(((m, "assigned") for m in members if m.id == named), None)


def contributed_dice(campaign: Campaign, member: Character) -> int:
    return member.cliches[member.contribution(campaign.fight.kinds)].left


def _take(campaign: Campaign, loss: Loss, member: Character, cause: Cause, tell: Tell) -> Campaign:
    campaign = _without(campaign, loss)
    if cause != "volunteered":
        return _hit(campaign, member, loss.dice, cause, loss.dealt_by, tell)
    campaign = _hit(campaign, member, VOLUNTEERS_SHARE * loss.dice, cause, loss.dealt_by, tell)
    team = campaign.team(loss.team)
    tell(VengeanceEarned("F10", team.who))
    return campaign.with_team(replace(team, vengeance=True))


def _hit(
    campaign: Campaign, member: Character, dice: int, cause: Cause, dealt_by: Who, tell: Tell
) -> Campaign:
    rule = "F9" if cause != "blow" else "F5" if dice > 1 else "F3"
    index = member.contribution(campaign.fight.kinds)
    return wound(campaign, member.id, index, dice, rule, cause, tell, dealt_by=dealt_by)


def _without(campaign: Campaign, taken: Loss) -> Campaign:
    losses = tuple(loss for loss in campaign.fight.losses if loss != taken)
    return campaign.with_fight(replace(campaign.fight, losses=losses))


def leave_orders(campaign: Campaign, order: orders.StandingOrders, tell: Tell) -> Campaign:
    """Standing orders stay with a character from team to team, and from fight to fight."""
    if order.volunteer is None and order.assign is None:
        raise IllegalOrderError("Give a standing order: volunteer=..., assign=..., or both.")
    if order.volunteer is not None:
        for member in campaign.group(order.group):
            tell(OrdersLeft("F9", member.who, volunteers=order.volunteer))
            campaign = campaign.with_character(replace(member, volunteers=order.volunteer))
    if order.assign is None:
        return campaign
    named = campaign.named(order.group)
    leader = campaign.characters[named.leader] if isinstance(named, Team) else named
    for policy in ("ask", "strongest", "weakest"):
        if fold(order.assign) == policy:
            tell(OrdersLeft("F9", leader.who, assigns=policy))
            return campaign.with_character(replace(leader, assigns=policy))
    friends = [character for character in campaign.characters if character.side == leader.side]
    friend = find(order.assign, friends, f"friend of {leader.name}")
    tell(OrdersLeft("F9", leader.who, assigns=friend.who))
    return campaign.with_character(replace(leader, assigns=friend.id))
