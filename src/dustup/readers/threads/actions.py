"""What a combatant's posts come to: an attack, a defence, a pass, or who takes a loss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dustup.core.text import listed
from dustup.fight import orders, rounds
from dustup.fight.boosts import NO_BOOST
from dustup.fight.characters import Character
from dustup.fight.state import Adventure, Combatant, Loss, OpenAttack
from dustup.readers.threads import cues
from dustup.readers.threads.bodies import PostedRoll
from dustup.readers.threads.drafts import Answer, Asking, Deed, Doubt, UnsettledError
from dustup.readers.threads.posters import Cast
from dustup.readers.threads.rolls import OWN_DICE, Roller, Throw, strays_in
from dustup.readers.threads.targets import Aim

_LABELS = {
    "attack": "Attack",
    "defend": "Defend",
    "pass": "Pass",
    "volunteer": "Volunteer",
    "assign": "Assign the loss",
    "words": "Only keep the words",
}


@dataclass(frozen=True, slots=True)
class Plan:
    order: orders.FightOrder | None  # None where there are only words
    summary: str
    dice: Sequence[str] = ()
    first: Sequence[orders.FightOrder] = ()


def speaks_of_the_loss(text: str) -> bool:
    return any(cues.says(cue, text) for cue in (cues.VOLUNTEER, cues.TAKE, cues.ASSIGN))


def open_attack_on(adventure: Adventure, id: int) -> OpenAttack | None:
    pending = adventure.fight.pending_for.get(id)
    return pending if isinstance(pending, OpenAttack) and pending.defender == id else None


@dataclass(frozen=True)
class Acting:
    adventure: Adventure
    cast: Cast
    deeds: Sequence[Deed]  # all of one combatant
    asking: Asking

    @cached_property
    def combatant(self) -> Combatant:
        return self.adventure.combatant(self.adventure.fights_as(self.deeds[0].character.id))

    @cached_property
    def text(self) -> str:
        return "\n".join(deed.text for deed in self.deeds)

    @cached_property
    def aim(self) -> Aim:
        return Aim(self.adventure, self.cast, self.combatant, self.deeds)

    def plan(self) -> Plan:
        name = self.combatant.name
        match self._action():
            case "attack":
                return self._attack()
            case "defend":
                return self._defence()
            case "pass":
                self._check_turn()
                return Plan(orders.Pass(name), f"{name} passes.")
            case "volunteer":
                member = self.deeds[0].character.name
                return Plan(orders.Volunteer(member), f"{member} volunteers for the loss.")
            case "assign":
                return self._assignment()
        return Plan(None, "The words go into the story, with no roll.")

    def _ask(self, topic: str, answers: Sequence[Answer], read: str | None, doubt: str) -> str:
        return self.asking.ask(self.deeds[0].mark, topic, answers, read, doubt)

    def _action(self) -> str:
        adventure, combatant, first = self.adventure, self.combatant, self.deeds[0].character
        pending = adventure.fight.pending_for.get(combatant.id)
        possible, read = ["attack", "pass"], self._turn()
        doubt = f"What does {combatant.name} do?"
        if adventure.fight.over or not first.standing:
            possible, read = [], None
            doubt = "The fight is over." if adventure.fight.over else f"{first.name} is out of it."
        elif isinstance(pending, Loss) and (len(self.deeds) == 1 and not self.deeds[0].results):
            possible, (read, doubt) = ["volunteer", "assign"], self._loss()
        elif open_attack_on(adventure, combatant.id):
            possible, read = ["defend"], self._answers_the_attack()
            doubt = f"An attack on {combatant.name} is open. Is this the defence?"
        elif pending:
            self._check_turn()
        elif combatant.team and speaks_of_the_loss(self.text) and read != "attack":
            read, doubt = None, f"{combatant.name} has no loss to take."
        elif combatant.acted:
            possible, read = [], None
            doubt = f"{combatant.name} has acted this round. This can wait for the next."
        elif (
            any(cues.says(cues.DEFENCE_ROLL, roll.label) for roll in self._rolls)
            and len(self._rolls) == 1
        ):
            read, doubt = (
                None,
                f"This reads as a defence, but no attack on {combatant.name} is open.",
            )
        elif not combatant.team and cues.says(cues.TEAM_UP, self.text):
            read, doubt = None, f"{first.name} speaks of teaming up. Form the team first, or go on."
        answers = [Answer(action, _LABELS[action]) for action in (*possible, "words")]
        return self._ask("action", answers, read, doubt)

    @cached_property
    def _rolls(self) -> list[PostedRoll]:
        return [roll for deed in self.deeds for roll in deed.results]

    def _turn(self) -> str | None:
        remarks = "\n".join(deed.remarks for deed in self.deeds)
        passes, has_dice = cues.says(cues.PASS, self.text), any(d.rolls for d in self.deeds)
        blows = (blow for _, blow in cues.clauses_with(cues.ATTACK, self.text))
        attacks = cues.says(cues.ATTACK, remarks) or any(map(self.aim.is_our_blow, blows))
        if has_dice:
            is_for_another_end = any(cues.says(c, remarks) for c in (cues.PASS, cues.CHECK)) or (
                not attacks and self.aim.is_elsewhere
            )
            return None if is_for_another_end else "attack"
        # The number is asked about next, and that answer does for both.
        attacks = attacks or bool(self.aim.meant and strays_in(self.deeds, self.cast))
        return None if passes == attacks else "pass" if passes else "attack"

    def _answers_the_attack(self) -> str | None:
        if any(cues.says(cues.ATTACK_ROLL, roll.label) for roll in self._rolls):
            return None
        names_a_cliche = any(
            self.cast.cliches_of(deed.character.id).sure(deed.remarks) for deed in self.deeds
        )
        is_one = self._rolls or names_a_cliche or cues.says(cues.DEFEND, self.text)
        return "defend" if is_one else None

    def _loss(self) -> tuple[str | None, str]:
        """F9: any member may volunteer, and only the leader assigns."""
        poster, team = self.deeds[0].character, self.combatant.team
        leads = team is not None and team.leader == poster.id
        others = [member for member in self._named_for_the_loss() if member.id != poster.id]
        if cues.says(cues.VOLUNTEER, self.text):
            doubt = f"Does {poster.name} volunteer? Nobody can volunteer another."
            return None if others else "volunteer", doubt
        if cues.says(cues.ASSIGN, self.text) or (others and cues.says(cues.TAKE, self.text)):
            return "assign" if leads else None, f"{poster.name} is not the leader, who assigns."
        if cues.says(cues.TAKE, self.text):
            doubt = f"Does {poster.name} volunteer, or as leader assign the plain loss?"
            return None if leads else "volunteer", doubt
        return None, f"{self.combatant.name} has a loss to take. Does this post settle it?"

    def _named_for_the_loss(self) -> list[Character]:
        found = (
            cues.clauses_with(cue, self.text) for cue in (cues.VOLUNTEER, cues.ASSIGN, cues.TAKE)
        )
        clauses = "\n".join(clause for each in found for clause, _ in each)
        named = set(self.cast.names.sure(clauses))
        if cues.ONESELF.search(clauses):
            named.add(self.deeds[0].character.id)
        return [member for member in self.combatant.members if member.id in named]

    def _assignment(self) -> Plan:
        poster, named = self.deeds[0].character, self._named_for_the_loss()
        named = [member for member in named if member.id != poster.id] or named  # "Ann assigns..."
        answers = [Answer(member.name, member.name) for member in self.combatant.members]
        read = named[0].name if len(named) == 1 else None
        member = self._ask("member", answers, read, "Who is given the loss?")
        return Plan(orders.Assign(member), f"The loss is assigned to {member}.")

    def _check_turn(self) -> None:
        if why := rounds.why_no_turn(self.adventure, self.combatant):
            raise UnsettledError(Doubt(why, waits=True))

    def _attack(self) -> Plan:
        self._check_turn()
        throws, target = self._throws("attack"), self.aim.target(self.asking)
        if why := self.adventure.hold_up(target.id):
            raise UnsettledError(Doubt(why, waits=True))
        name = self.combatant.name
        order = orders.Attack(name, target.name)
        plan = self._rolling(order, f"{name} attacks {target.name}", throws)
        is_foreseen = len(target.members) == 1 and self.adventure.rules.ties != "reroll"
        return replace(plan, dice=plan.dice and [*plan.dice, OWN_DICE if is_foreseen else "..."])

    def _defence(self) -> Plan:
        attack = open_attack_on(self.adventure, self.combatant.id)
        assert attack
        attacker, name = self.adventure.combatant(attack.attacker), self.combatant.name
        summary = f"{name} defends against {attacker.name}"
        plan = self._rolling(orders.Defend(name), summary, self._throws("defence"))
        before, after = (
            [OWN_DICE] * len(attacker.members),
            ["..."] * (self.adventure.rules.ties == "reroll"),
        )
        return replace(plan, dice=plan.dice and [*before, *plan.dice, *after])

    def _throws(self, purpose: str) -> list[Throw]:
        """F8: each member's roll, in the team's order."""
        members, by_member = self.combatant.members, self._by_member()
        if absent := [member.name for member in members if member.id not in by_member]:
            names = listed(absent, most=6)
            doubt = f"{self.combatant.name} waits for {names} to post."
            self._ask("absent", [Answer("dustup", f"Dustup rolls for {names}")], None, doubt)
        throws = []
        for member in members:
            roller = Roller(self.adventure, self.cast, self.combatant, member, purpose)
            deeds = by_member.get(member.id)
            with self.asking.about(member.name if len(members) > 1 else ""):
                throws.append(roller.throw(deeds, self.asking) if deeds else Throw(roller.usual))
        return throws

    def _rolling(
        self, order: orders.Attack | orders.Defend, summary: str, throws: list[Throw]
    ) -> Plan:
        members, kinds = self.combatant.members, self.adventure.fight.kinds
        using, dice, told, first, spent = [], [], [], [], []
        for member, throw in zip(members, throws, strict=True):
            cliche = member.cliches[throw.cliche].name
            if throw.cliche != member.default(kinds):
                using.append(f"{member.name}: {cliche}" if len(members) > 1 else cliche)
            if len(members) == 1:
                order = replace(order, boost=throw.boost)
            elif throw.boost != NO_BOOST:
                first.append(orders.Ready(member.name, throw.boost))
            dice.append(throw.dice)
            if throw.boost.pump >= member.cliches[throw.cliche].left:
                spent.append(f" Win or lose, the pump leaves {member.name}'s {cliche} no dice.")
            told.append(f"{member.name} as " * (len(members) > 1) + _told(cliche, throw))
        summary += f": {'; '.join(told)}." if len(members) > 1 else f" as {told[0]}."
        summary += "".join(spent)
        typed = dice if set(dice) != {OWN_DICE} else []
        return Plan(replace(order, using=tuple(using)), summary, typed, first)

    def _by_member(self) -> dict[int, list[Deed]]:
        """One member may post the rolls of all, each under its cliché or its roller's name."""
        found: dict[int, list[Deed]] = {}
        for deed in self.deeds:
            owners = [self._owner(deed, roll.label) for roll in deed.rolls]
            for owner in dict.fromkeys([deed.character.id, *owners]):
                rolls = tuple(r for r, id in zip(deed.rolls, owners, strict=True) if id == owner)
                part = replace(deed, rolls=rolls)
                if owner != deed.character.id:
                    part = replace(
                        part, story="", asides="", mark=deed.mark._replace(part=str(owner))
                    )
                found.setdefault(owner, []).append(part)
        return found

    def _owner(self, deed: Deed, label: str) -> int:
        ids = [member.id for member in self.combatant.members]
        if len(ids) == 1:
            return deed.character.id
        holders = [id for id in ids if self.cast.cliches_of(id).sure(label)]
        named = [id for id in self.cast.names.sure(label) if id in (holders or ids)]
        return next((each[0] for each in (holders, named) if len(each) == 1), deed.character.id)


def _told(cliche: str, throw: Throw) -> str:
    boosts = {
        "pumped by": throw.boost.pump,
        "lucky shots:": throw.boost.lucky,
        "gear:": throw.boost.gear,
    }
    boost = "".join(f", {name} {dice}" for name, dice in boosts.items() if dice)
    if throw.rolled is None:
        return f"{cliche}{boost}, for Dustup to roll"
    return f"{cliche}{boost}, with {throw.dice.replace('=', 'a total of ')}"
