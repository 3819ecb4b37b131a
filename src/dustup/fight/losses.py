"""F9: who takes a loss."""

from dataclasses import replace
from functools import partial
from typing import Final

from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.hints import Hinted
from dustup.core.names import find, fold
from dustup.fight import orders
from dustup.fight.characters import Character, Who, unmasked
from dustup.fight.events import Cause, LossPending, OrdersLeft, VengeanceEarned
from dustup.fight.state import Adventure, Loss, Team
from dustup.fight.wounds import survives, wound

POLICIES: Final = ("ask", "strongest", "weakest")  # for assigning, besides a friend's name


def cost(loss: int, *, volunteered: bool) -> int:
    """A volunteer loses double."""
    return 2 * loss if volunteered else loss


def has_a_choice(standing: int) -> bool:
    """The last member standing takes plain losses, and cannot volunteer."""
    return standing > 1


def inflict(adventure: Adventure, loser: int, dice: int, dealt_by: Who, tell: Tell) -> Adventure:
    """A team of two or more waits for a choice. Anybody else takes the loss now."""
    combatant = adventure.combatant(loser)
    if not has_a_choice(len(combatant.members)):
        return _hit(adventure, combatant.members[0], dice, "blow", dealt_by, tell)
    tell(LossPending("F9", combatant.who, dice))
    losses = (*adventure.fight.losses, Loss(loser, dice, dealt_by))
    return adventure.with_fight(replace(adventure.fight, losses=losses))


def choose(adventure: Adventure, order: orders.Volunteer | orders.Assign, tell: Tell) -> Adventure:
    member = adventure.character(order.member)
    cause: Cause = "volunteered" if isinstance(order, orders.Volunteer) else "assigned"
    return _take(adventure, loss_open_to(adventure, member), member, cause, tell)


def loss_open_to(adventure: Adventure, member: Character) -> Loss:
    """The loss that the member may volunteer for, or be assigned."""
    adventure.check_fighting()
    adventure.check_can_roll(member)
    loss = adventure.fight.pending_for.get(adventure.fights_as(member.id))
    if not isinstance(loss, Loss):
        raise IllegalOrderError(f"{member.name} is not in a team that has a loss to take.")
    return loss


def settle_without_asking(adventure: Adventure, tell: Tell) -> Adventure:
    """Take each loss that needs no choice, or that standing orders settle."""
    for loss in adventure.fight.losses:
        members = adventure.combatant(loss.team).members
        if not members:  # they have all pumped themselves out
            adventure = _without(adventure, loss)
        elif not has_a_choice(len(members)):
            adventure = _take(adventure, loss, members[0], "blow", tell)
        elif choice := _by_standing_orders(adventure, loss, members):
            adventure = _take(adventure, loss, *choice, tell)
    return adventure


def _by_standing_orders(
    adventure: Adventure, loss: Loss, members: tuple[Character, ...]
) -> tuple[Character, Cause] | None:
    dice = partial(contributed_dice, adventure)
    doubled = cost(loss.dice, volunteered=True)
    willing = [
        member
        for member in members
        if member.volunteers == "always"
        or (member.volunteers == "safe" and survives(dice(member), doubled))
    ]
    if willing:
        return max(willing, key=dice), "volunteered"
    if any(member.volunteers == "ask" for member in members):
        return None
    picked = _leaders_pick(adventure, loss, members)
    return (picked, "assigned") if picked else None


def assigned_by_default(adventure: Adventure, loss: Loss) -> Character:
    """When nobody answers: by the leader's standing order, or else whoever can best bear it."""
    members = adventure.combatant(loss.team).members
    strongest = max(members, key=partial(contributed_dice, adventure))
    return _leaders_pick(adventure, loss, members) or strongest


def _leaders_pick(
    adventure: Adventure, loss: Loss, members: tuple[Character, ...]
) -> Character | None:
    dice = partial(contributed_dice, adventure)
    match adventure.characters[adventure.team(loss.team).leader].assigns:
        case "strongest":
            return max(members, key=dice)
        case "weakest":
            return min(members, key=dice)
        case named:
            return next((member for member in members if member.id == named), None)


def contributed_dice(adventure: Adventure, member: Character) -> int:
    return member.cliches[member.contribution(adventure.fight.kinds)].left


def _take(
    adventure: Adventure, loss: Loss, member: Character, cause: Cause, tell: Tell
) -> Adventure:
    dice = cost(loss.dice, volunteered=cause == "volunteered")
    adventure = _hit(_without(adventure, loss), member, dice, cause, loss.dealt_by, tell)
    if cause != "volunteered":
        return adventure
    team = adventure.team(loss.team)
    tell(VengeanceEarned("F10", team.who, waits := adventure.rules.vengeance_waits))
    avenging = replace(team, vengeance_owed=True) if waits else replace(team, vengeance=True)
    return adventure.with_team(avenging)


def _hit(
    adventure: Adventure, member: Character, dice: int, cause: Cause, dealt_by: Who, tell: Tell
) -> Adventure:
    rule = "F9" if cause != "blow" else "F5" if dice > 1 else "F3"
    index = member.contribution(adventure.fight.kinds)
    hit = wound(adventure.fight, member, index, dice, rule, cause, tell, dealt_by=dealt_by)
    return adventure.with_character(hit)


def _without(adventure: Adventure, taken: Loss) -> Adventure:
    losses = tuple(loss for loss in adventure.fight.losses if loss.team != taken.team)
    return adventure.with_fight(replace(adventure.fight, losses=losses))


def leave_orders(adventure: Adventure, order: orders.StandingOrders, tell: Tell) -> Adventure:
    """Standing orders stay with a character from team to team, and from fight to fight."""
    if order.volunteer is None and order.assign is None:
        raise IllegalOrderError(
            Hinted(
                "Give a standing order:",
                "volunteer=..., assign=..., or both.",
                "on volunteering, on assigning, or both.",
            )
        )
    if order.volunteer is not None:
        group = adventure.group(order.group)
        for member in group:
            tell(OrdersLeft("F9", member.who, volunteers=order.volunteer))
        adventure = adventure.with_characters(replace(m, volunteers=order.volunteer) for m in group)
    if order.assign is None:
        return adventure
    named = adventure.named(order.group)
    leader = adventure.characters[named.leader] if isinstance(named, Team) else named
    for policy in POLICIES:
        if fold(order.assign) == policy:
            tell(OrdersLeft("F9", leader.who, assigns=policy))
            return adventure.with_character(replace(leader, assigns=policy))
    friends = [character for character in adventure.characters if character.side == leader.side]
    friend = find(unmasked(order.assign, friends), friends, f"friend of {leader.name}")
    tell(OrdersLeft("F9", leader.who, assigns=friend.who))
    return adventure.with_character(replace(leader, assigns=friend.id))
