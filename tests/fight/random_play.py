"""Random fights: orders of every kind, and what must hold after each."""

from itertools import product

from dustup.core.text import quoted
from dustup.fight.rounds import may_act
from tests.builders import SIDES

SETTINGS = [
    {"order": order, "ties": ties} | scoring
    for order, ties, scoring in product(
        ("any", "fixed"),
        ("nothing", "reroll", "goliath"),
        [
            *(
                {"vengeance": v, "scoring": s}
                for v in ("member", "die")
                for s in ("sum", "highest", "evens")
            ),
            *({"vengeance": v, "breakthroughs": True} for v in ("member", "die")),
            *({"vengeance_when": "round"} | o for o in ({"vengeance": "die"}, {"teams": "sixes"})),
            *({"teams": "sixes", "breakthroughs": b} for b in (False, True)),
        ],
    )
]

# A mend is no order of the referee's, and a deadlock takes 100 ties in a row.
BEYOND_CHANCE = {
    "Unsealed",
    "RollMended",
    "Mended",
    "Dropped",
    "FightResumed",
    "Amended",
    "DeadlockBroken",
}
BEYOND_CHANCE |= {"Unsealed", "Noted"}  # which only games of format 1 have


def any_sides(chance, between="\n"):
    def sheet(side, count):
        return between.join(
            f"{side[0]}{n}: {any_cliches(chance)}\nLucky shots: 2" for n in range(count)
        )

    return {side: sheet(side, chance.randint(1, 4)) for side in SIDES[: chance.choice((2, 2, 3))]}


def any_cliches(chance):
    ratings = ("(1)", "(2)", "(3)", "(4)", "[2]", "(2d10)", "(1/3)")
    return f"Poet {chance.choice(ratings)}, Cook {chance.choice((*ratings, '(0/2)'))}"


def way_forward(adventure, chance):
    """Orders that the rules must allow, and that bring the fight nearer its end."""
    fight = adventure.fight
    if fight.losses:
        member = chance.choice(adventure.combatant(fight.losses[0].team).members)
        return [f"{chance.choice(('volunteer', 'assign'))} {member.name}"]
    if fight.open_attacks:
        attack = fight.open_attacks[0]
        pair = adventure.combatant(attack.attacker), adventure.combatant(attack.defender)
        order = f"defend {pair[1].name}"
    else:
        attacker = chance.choice(may_act(adventure))
        pair = (
            attacker,
            chance.choice([c for c in adventure.combatants() if c.side != attacker.side]),
        )
        order = f"attack {attacker.name} {pair[1].name}"
    # A pump may have been readied for another cliché than the one in use.
    boosted = [m for c in pair for m in c.members if m.boost.pump]
    return [*(f"boost {member.name}" for member in boosted), order]


def any_order(adventure, chance):
    """An order that reads well, though the rules may refuse it."""
    pick = chance.choice
    character = pick(adventure.characters)
    who, cliche = character.name, f'"{pick(character.cliches).name}"'
    friends = [c.name for c in adventure.characters if c.side == character.side]
    names = [c.name for c in adventure.combatants()] or [who]
    one, other = pick(names), pick(names)
    tag, n = f"{chance.randrange(10**6):06}", chance.randint(0, 3)
    new, trade = f"N{tag}", f"C{tag}"  # a character's name, and a cliché's
    newcomer = pick((f'"Rats{tag} ({n + 1})" heads=9', f'"{new}: {trade} ({n + 1})"'))
    boost = pick(("", "", f"pump={n}", "lucky=1", "gear=2", "tools=no"))
    team = f"team T{tag} {' '.join(chance.sample(friends, min(len(friends), pick((2, 3)))))}"
    return pick(
        [
            *[team] * 5,
            *[f"attack {one} {other} {boost}", f"declare {one} {other} {boost}"] * 3,
            *[f"attack {who} {other} with={cliche}", f"defend {one} {boost}", f"pass {one}"],
            *[f"use {who} {cliche}", f"boost {who} {boost}", f"say {one} Ha!", "narrate Rain."],
            *[f"rule {who} {cliche} {pick(('in', 'in', ''))}appropriate", "next"],
            *[f"volunteer {who}", f"assign {who}", f"leave {who}", f"disband {one}"],
            f"standing {one} volunteer={pick(('never', 'always', 'safe', 'ask'))}",
            f"standing {one} volunteer=never assign={pick(('strongest', 'weakest', who))}",
            *[f"contest {one} {other}", f"contest {who} {other} brevet=Juggler", "brevet Loan"],
            *[f"check {who} {cliche} 10 {boost}", f"advance {who} {cliche}", f"restock {who}"],
            *[f"heal {who}", f"heal {character.side} 1 met=yes", f"condition {who} Rest"],
            *[f"correct {who} {cliche} {n}", f"correct {who} {cliche} full={n + 1}"],
            *[
                f"rename {one} {one[0]}{tag}",
                f"reword {n} Ho!",
                f"fate {who} Exiled.",
                f"hide {who}",
            ],
            f"add {newcomer} side={pick(SIDES)} {pick(('', 'hidden=yes'))}",
            *[f"bench {who}", f"join {who}"],
            *[f"join {who} side={pick(SIDES)}", f"scene precarious=yes kind={pick('xy')}"],
            *[f"fight kind={pick('xy')}"] * 4,
            *[f"fight with={character.side} with={pick(adventure.characters).name}"] * 2,
            *[f"remove {who}", f"fate {who} Drowned. gone={pick(('yes', 'no'))}"],
            *[f'learn {who} "{trade} ({n + 1})"', f"forget {who} {cliche}"],
            *[f'resheet {who} "{any_cliches(chance)}"', f"wound {who} {cliche} {n + 1}"],
            *[f"note {who} {pick(('Owes.', 'Hush. secret=yes'))}", f"unnote {who} {n + 1}"],
            *[f"hide {who} as={new}", f"reveal {who}", f"roll {n + 1}d6", f"brevet L loan={who}"],
            f"rulings inappropriate={character.side} appropriate={cliche}",
            *[f"player {who} P{tag}", f"skip {tag}", f"rename {who} {trade} cliche={cliche}"],
            pick(("stop", "next", "next")),
        ]
    )


def offered(shown):
    """Each order that a page could make of a seat's view, which says that all are allowed."""
    table, own = shown["table"], shown["seat"]["characters"]
    names = {each["id"]: quoted(each["name"]) for each in table["characters"]}
    names |= {team.id: quoted(team.name) for team in table["teams"]}
    for action in (action for action in shown["actions"] if not action["why_not"]):
        verb, actor = action["verb"], action["actor"]
        if verb in ("attack", "declare"):
            member = next(c for c in own if c["fights_as"]["id"] == actor and c["targets"])
            yield from (f"{verb} {names[actor]} {names[it['id']]}" for it in member["targets"])
        elif verb == "team":
            friend = next(c for c in own if c["id"] == actor)["recruits"][0]["id"]
            yield f"team T{shown['revision']} {names[actor]} {names[friend]}"
        else:
            yield f"{verb} {names[actor]}" + " Spared." * (verb == "fate")
    yield from (f"use {names[c['id']]} {quoted(it)}" for c in own for it in c["usable"][:1])
    dues = shown["seat"]["awaited"]
    yield from (f"accept {due['actor']}" for due in dues if due["owes"] == "answer")


def check_fight(adventure):
    fight, standing = adventure.fight, [c for c in adventure.characters if c.standing]
    for character in adventure.characters:
        assert all(0 <= c.dice <= c.full and 0 <= c.brevet <= 2 for c in character.cliches)
        assert character.lucky.left >= 0
        assert character.hidden or not character.alias
        if adventure.can_roll(character):
            assert not character.gone
            assert character.boost.pump <= max(cliche.left for cliche in character.cliches)
            assert character.boost.lucky <= character.lucky.left
        if fight.over:
            assert not any(cliche.brevet or cliche.loan for cliche in character.cliches)
    for team in fight.teams:
        assert len({adventure.characters[id].side for id in team.members}) == 1
    if fight.over:
        assert not fight.losses and not fight.open_attacks
        return
    assert fight.losses or len({character.side for character in standing}) > 1
    assert fight.losses or fight.open_attacks or may_act(adventure)
    for character in standing:
        assert character.cliches[character.contribution(fight.kinds)].left
    for team in fight.teams:
        assert adventure.characters[team.leader].standing or adventure.hold_up(team.id)
