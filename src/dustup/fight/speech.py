"""What players and the GM write: descriptions, narration, and corrections to either."""

from dataclasses import replace

from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.fight import orders
from dustup.fight.characters import Line, Who
from dustup.fight.events import Noted, Reworded, Spoken
from dustup.fight.state import Campaign, Combatant


def write(campaign: Campaign, speaker: Who | None, text: str) -> tuple[Campaign, Line]:
    line = Line(campaign.lines_written + 1, speaker, text)
    return replace(campaign, lines_written=line.number), line


def announce(campaign: Campaign, speaker: Who | None, text: str, tell: Tell) -> Campaign:
    if text:
        campaign, line = write(campaign, speaker, text)
        tell(Spoken("F2" if speaker else "", line))
    return campaign


def narrate(campaign: Campaign, order: orders.Narrate, tell: Tell) -> Campaign:
    return announce(campaign, None, order.text, tell)


def say(campaign: Campaign, order: orders.Say, tell: Tell) -> Campaign:
    """The line waits for the speaker's next exchange, or is spoken now if there can be none."""
    speaker = campaign.named(order.speaker)
    if campaign.fight.over or not any(m.standing for m in campaign.combatant(speaker.id).members):
        return announce(campaign, speaker.who, order.text, tell)
    campaign, line = write(campaign, speaker.who, order.text)
    tell(Noted("F2", line))
    return campaign.with_fight(replace(campaign.fight, unspoken=(*campaign.fight.unspoken, line)))


def speak_up(campaign: Campaign, combatant: Combatant, text: str, tell: Tell) -> Campaign:
    """All that the combatant and its members have waiting, and then `text`."""
    speakers = {combatant.id, *(combatant.team.members if combatant.team else ())}
    kept = []
    for line in campaign.fight.unspoken:
        if line.speaker and line.speaker.id in speakers:
            tell(Spoken("F2", line))
        else:
            kept.append(line)
    campaign = campaign.with_fight(replace(campaign.fight, unspoken=tuple(kept)))
    return announce(campaign, combatant.who, text, tell)


def reword(campaign: Campaign, order: orders.Reword, tell: Tell) -> Campaign:
    """History is never rewritten: posts read the latest wording from this event."""
    if not 1 <= order.number <= campaign.lines_written:
        raise IllegalOrderError(
            f"No text has the number {order.number}. `dustup log GAME --gm` shows the numbers."
        )

    def mended(line: Line) -> Line:
        return replace(line, text=order.text) if line.number == order.number else line

    tell(Reworded("", order.number, order.text))
    fated = [replace(c, fate=mended(c.fate)) for c in campaign.characters if c.fate]
    unspoken = tuple(map(mended, campaign.fight.unspoken))
    return campaign.with_characters(fated).with_fight(replace(campaign.fight, unspoken=unspoken))
