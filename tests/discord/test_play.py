"""A fight in a channel, with the real client."""

import dustup
from tests.discord.tables import SHEETS, pings
from tests.discord.users import id_of


def test_three_users_play_a_team_fight_from_the_first_sheet_to_the_fate(table):
    assert "Brute" in table.paste("gm", "game start", {"hidden": "yes"}, foes="Ogre: Brute (2)")
    assert "Ann: Poet (4), Cook (2)" in table.paste("ann", "play", sheet=SHEETS["ann"])
    assert pings(table.asks()[0]) == ["gm"]
    assert "Poet (4)" in table.press("gm", "Read")
    table.press("gm", "Accept")
    assert "Bo: Bard (3), Thief (3)" in table.paste("bo", "play", sheet=SHEETS["bo"])
    assert table.complete("gm", "accept", "proposal") == ["2"]
    table.do("gm", "accept", proposal=2)
    table.do("gm", "fight", title="The ford")
    assert table.posts()[-1].startswith("## Fight 1: The ford")
    assert pings(table.shown()[-2]) == ["ann", "bo", "gm"]

    table.do("ann", "team", name="Duo", members="Ann", members2="Bo")
    assert pings(table.asks()[0]) == ["bo"]
    table.press("bo", "Accept")
    table.do("gm", "declare", attacker="Ogre", defender="Duo", say="Fee fi!")
    assert table.posts()[-1] == "**Ogre**: Fee fi!\nOgre declared an attack on Duo."
    assert "will use Cook" in table.press("ann", "Ann uses Cook")
    table.do("gm", "defend", defender="Duo", dice="=12 / 1 1 / 1 1 1")
    assert table.posts()[-1] == "Ogre 12 beat Duo 5 (2, 3)."
    assert pings(table.asks()[0]) == ["ann", "bo"]
    table.press("bo", "Bo volunteers")
    assert table.posts()[-1] == "Bo volunteered: -2. Vengeance for Duo!"
    assert "Bard (1/3)" in table.status().content

    before = len(table.posts())
    table.do("gm", "game seats", answer_attacks="yes")
    table.do("ann", "attack", defender="ogre", say="Have at you!", **{"with": "Poet"})
    assert table.posts()[before:] == ["**Duo**: Have at you!\nDuo declared an attack on Ogre."]
    table.do("gm", "defend", defender="Ogre", dice="6 6 6 6 / 6 / ...")
    assert "round 2" in table.status().content
    table.do("gm", "attack", attacker="Duo", defender="Ogre", dice="6 6 6 6 / 6 / =1")
    assert "victory for Heroes" in table.posts()[-1]
    assert pings(table.shown()[-1]) == ["ann", "bo"]
    table.do("bo", "fate", character="Ogre", text="Made to wash up.")
    table.press("gm", "Accept")
    assert table.posts()[-1].endswith("Made to wash up.")
    assert (table.game().winner, table.asks()) == ("Heroes", [])
    assert not any("Brute" in it.content for it in table.user("ann").sees())


def test_an_exchange_is_one_post_with_the_players_words_and_the_status_is_edited(table):
    table.fight()
    status, before = table.status().id, len(table.posts())
    told = table.do("ann", "attack", defender="Ogre", say="A *sonnet* for you")
    (post,) = table.posts()[before:]
    assert post.startswith("**Ann**: A \\*sonnet\\* for you\nAnn ")
    assert "Poet (4)" in told
    assert table.status().id == status
    assert "Yet to act in round 1: **Bo** and **Ogre**." in table.status().content


def test_orders_given_elsewhere_appear_and_the_channels_count_as_posted(table, cli):
    game = table.fight()
    cli("do", "ford", "narrate The bridge creaks.", "pass Ogre")
    table.settle()
    assert table.posts()[-2:] == ["The bridge creaks.", "Ogre passed."]
    assert "creaks" not in "".join(game.posts(new=True))
    game.do("undo")
    table.settle()
    assert table.posts()[-1].startswith("Undone: Ogre passed.")
    assert pings(table.shown()[-1]) == ["gm"]


def test_a_defence_button_works_for_its_player_alone_once_and_after_a_restart(table):
    game = table.fight()
    table.do("gm", "declare", attacker="Ogre", defender="Ann")
    (ask,), revision = table.asks(), game.show()["revision"]
    assert (list(ask.buttons), pings(ask)) == (["Poet (4)", "Cook (2)"], ["ann"])
    table.restart()
    assert table.press("bo", "Cook (2)", ask) == "You do not play Ann."
    assert "no seat" in table.press("cy", "Cook (2)", ask)
    assert "That button is for ann" in table.press("gm", "Cook (2)", ask)
    assert game.show()["revision"] == revision
    assert "Ann, Cook (2)" in table.press("ann", "Cook (2)", ask)
    table.do("gm", "do", orders="next")
    table.do("gm", "declare", attacker="Ogre", defender="Ann")
    assert "answered already" in table.press("ann", "Poet (4)", ask)
    assert "Poet" in table.press("ann", "Poet (4)")


def test_two_presses_at_once_settle_one_loss_and_only_the_leader_assigns(table):
    game = table.fight()
    game.do("team Duo Ann Bo")
    game.do('attack Ogre Duo dice="=30 / 1 1 1 1 / 1 1 1"')
    table.settle()
    (ask,) = table.asks()
    assert table.press("bo", "Assign to Ann (-1)", ask) == "Only Ann assigns for Duo."
    assert table.press("ann", "Bo volunteers (-2)", ask) == "You do not play Bo."
    first = table.user("bo").begin_press(ask, "Bo volunteers (-2)")
    second = table.user("ann").begin_press(ask, "Ann volunteers (-2)")
    assert "volunteered" in table.reply_to(first)
    assert "answered already" in table.reply_to(second)


def test_a_button_never_answers_a_later_choice_that_looks_the_same(table):
    game = table.fight()
    table.do("gm", "declare", attacker="Ogre", defender="Ann")
    (ask,) = table.asks()
    table.do("gm", "game hold")
    for order in ("defend Ann", "next", "declare Ogre Ann"):
        game.do(order)
    assert "answered already" in table.press("ann", "Poet (4)", ask)
    table.do("gm", "game release")
    assert [it.id != ask.id for it in table.asks()] == [True]


def test_a_hidden_defender_chooses_in_private(table):
    game = table.fight()
    game.do("hide Ogre")
    game.do("declare Ann Ogre")
    table.settle()
    assert list(table.asks()[0].buttons) == ["Roll the defence", "My choices…"]
    assert "somebody else's" in table.press("ann", "My choices")
    table.press("gm", "My choices")
    assert "Ogre, Riddler (2)" in table.press("gm", "Riddler")


def test_only_the_awaited_are_mentioned_and_each_once(table):
    table.fight()
    table.do("gm", "next")
    assert pings(table.shown()[-2]) == ["ann", "bo", "gm"]
    seen = len(table.discord.messages)
    table.do("gm", "declare", attacker="Ogre", defender="Ann")
    table.do("ann", "defend")
    table.do("ann", "pass")
    later = list(table.discord.messages.values())[seen:]
    assert [pings(it) for it in later if it.pinged] == [["ann"]]


def test_no_name_or_text_can_ping(table):
    bait = f"@everyone @here <@{id_of('bo')}> <@&7> `<@{id_of('bo')}>`"
    table.fight(
        heroes=f'Name: "<@{id_of("bo")}>"\nCliché: "@everyone" (3)\n\nAnn: Poet (4)',
        players=["ann"],
    )
    table.do("gm", "game seat", player="bo", plays="Ann")
    table.do("gm", "game unseat", player="bo")
    table.do("ann", "say", text=bait)
    table.do("gm", "declare", attacker="Ogre", defender="<@", say=bait)
    table.do("gm", "do", orders="defend <@")
    table.do("gm", "fight", title=bait)
    table.do("gm", "next")
    table.do("cy", "roll", handful="2d6", say=bait)
    table.do(f"<@{id_of('bo')}>", "play", sheet="Cy: Spy (3)")
    pinged = set().union(*(it.pinged for it in table.discord.messages.values()))
    bodies = (body.get("data") or body for *_, body in table.discord.requests[3:])
    assert all(it["allowed_mentions"]["parse"] == [] for it in bodies if "content" in it)
    assert pinged == {str(id_of("gm")), str(id_of("ann"))}
    assert not any(f"<@{id_of('bo')}>" in it.content for it in table.discord.messages.values())


def test_refusals_and_secrets_go_to_the_asker_alone(table):
    table.fight()
    before = [it.content for it in table.shown()]
    assert table.do("ann", "undo") == "Only the GM may order `/undo`."
    assert table.do("ann", "pass", combatant="Bo") == "You do not play Bo."
    assert table.do("cy", "pass") == "You have no seat in this game. `/play` joins it."
    assert table.do("gm", "pass") == "Say who does it, with the option combatant."
    assert "needs cliche" in table.do("gm", "correct", character="Ann", dice=1)
    table.do("gm", "note", character="Ogre", text="Fears geese", secret="yes")
    assert "Fears geese" in table.do("gm", "status")
    assert "Fears geese" not in table.do("ann", "status") + table.do("ann", "story")
    assert [it.content for it in table.shown()] == before


def test_an_ambush_is_added_and_benched_unseen(table):
    table.fight()
    table.paste("gm", "do", orders='add "Imp (2)" side=Foes hidden=yes\n\nbench Imp')
    table.do("gm", "game hold")
    table.paste("gm", "add", {"side": "Foes", "hidden": "yes"}, characters="Wolf\nBiter (3)")
    table.do("gm", "bench", group="Wolf")
    table.do("gm", "game release")
    public = " ".join(it.content for it in table.discord.messages.values() if not it.only_for)
    assert "Imp" not in public and "Wolf" not in public
    told = table.paste("gm", "do", orders="join Wolf\njoin Nobody\njoin Imp")
    assert told.startswith('Stopped at "join Nobody"')
    assert "Wolf" in table.status().content and "Imp" not in table.status().content


def test_completion_puts_the_likely_first(table):
    table.fight()
    assert table.complete("ann", "attack", "defender")[0] == "Ogre"
    assert table.complete("ann", "attack", "with") == ["Poet", "Cook"]
    assert table.complete("bo", "attack", "attacker")[0] == "Bo"
    assert table.complete(
        "gm", "attack", "against", attacker="Ann", defender="Og", against="r"
    ) == ["Riddler"]
    assert table.complete("gm", "game seat", "plays", plays="h") == ["Heroes"]
    assert (
        table.complete("ann", "heal", "group") == table.complete("gm#other", "heal", "group") == []
    )


def test_a_sheet_that_is_refused_or_declined_leaves_the_game_as_it_was(table):
    game = table.fight(players=())
    assert "no number of dice" in table.paste("cy", "play", sheet="Cy the spy")
    assert "/game seat" in table.paste("cy", "play", sheet=SHEETS["ann"])
    assert game.seats()["seats"] == []
    table.paste("cy", "play", sheet="\ufeffCy\r\nSpy (3)\r\n")
    assert "no seat" in table.press("bo", "Accept")
    assert "waits for the GM" in table.press("cy", "Accept")
    table.press("gm", "Decline")
    assert table.posts()[-1] == "A proposal from **cy** was declined."
    assert "Cy" not in game.show()["characters"]


def test_a_vast_fight_with_long_names_keeps_within_every_limit(table, home):
    long = "😀_*" * 60
    heroes = "".join(
        f'Name: "H{n:02} {long}"\nCliché: "A{long}" (1)\nCliché: B (1)\n\n' for n in range(30)
    )
    game = dustup.new_fight({"Heroes": heroes, "Foes": "Ogre: Brute (999)"}, name="vast", home=home)
    game.do("team All " + " ".join(f"H{n:02}" for n in range(30)))
    table.take(game, players=())
    table.do("gm", "game seat", player="ann", plays="H29")
    table.do("gm", "declare", attacker="Ogre", defender="All", say="*" * 6000)
    assert len(table.asks()[0].buttons) == 25
    table.press("ann", "My choices")
    table.press("ann", "Roll the defence")
    table.press("ann", "My choices")
    assert "volunteered" in table.press("ann", "volunteers")
    (name,) = table.complete("ann", "say", "speaker", speaker="H29")
    assert "Hello" in table.do("ann", "say", speaker=name, text="Hello")
    assert len(table.complete("gm", "heal", "group")) == 25
    assert table.do("gm", "story").endswith("Ask for less at a time.")
    assert table.status().content.endswith("`/status` shows the rest.")


def test_odds_rolls_and_help_need_no_game(table):
    assert "89.5%" in table.do("cy#dm", "odds fight", first="4", second="3")
    assert "50.0%" in table.do("cy", "odds contest", first="3", second="3", rules="ties=goliath")
    assert "16.7%" in table.do("cy", "odds target", dice="1", number=6)
    assert "grunt squad of 4 dice" in table.do("cy", "odds foe", party="4")
    assert "Cannot read" in table.do("cy", "roll", handful="lots")
    assert "/game start" in table.do("cy#dm", "help")
    assert "defender: Who is attacked" in table.do("cy", "help", verb="attack")
    assert table.shown() == []
    table.do("cy#dm", "roll", handful="1000d1000+2")
    assert table.posts("dm")[0].startswith("**cy** rolled 1000d1000+2: ")
    assert table.bot.store.listings() == []


def test_in_a_game_only_the_gms_roll_is_recorded(table):
    game = table.fight()
    table.do("ann", "roll", handful="d20")
    table.do("gm", "roll", handful="2d6", dice="6 5")
    assert table.posts()[-2].startswith("**ann** rolled 1d20")
    assert table.posts()[-1] == "The GM rolled 2d6: 6 5 = 11."
    assert "1d20" not in game.log()


def test_the_gm_is_told_the_step_to_mend_and_a_new_seal_is_posted(table):
    game = table.fight()
    told = table.do("gm", "attack", attacker="Ogre", defender="Ann", dice="=30 / =4")
    step = game.show()["revision"]
    assert f"that was step {step}." in told
    table.do("gm", "mend", step=step, dice="=5 / =24")
    assert table.posts()[-1].startswith("Mended")
    table.do("gm", "unseal")
    assert table.posts()[-1].endswith(f"Seal: {game.show()['seal']}")
