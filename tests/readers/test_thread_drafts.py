"""What posts come to, and what is asked. The readings are model-labelled."""

import pytest

import dustup
from tests.pasting import HANDLES, LOSS, TEAM, at_the_ford, bare, rpol, story
from tests.running import small_fight

OPEN = ("declare Ogre Marta",)


@pytest.mark.parametrize(
    ("setup", "paste", "orders"),
    [
        ((), "Marta: I stab the ogre.", ["attack Marta Ogre"]),
        ((), "Marta: With an Innkeeper's scorn I hit a rat.", ["attack Marta Rats with=Innkeeper"]),
        (
            (),
            "Marta: The old innkeeper jabs the ogre. 4d6 14",
            ['attack Marta Ogre dice="=14 / ?"'],
        ),
        ((), "Marta: Across the bridge, at the rats! 4d6 14", ['attack Marta Rats dice="=14 / ?"']),
        (
            (),
            "Marta: Past the ogre, at the rats.\nTarget: rats\n4d6 14",
            ['attack Marta Rats dice="=14 / ?"'],
        ),
        (
            (),
            "Marta: Ogre or rats? Duellist vs. Ogre: 4d6 14",
            ['attack Marta Ogre dice="=14 / ?"'],
        ),
        (
            (),
            "Marta: At the ogre! 4d6: 6 5 2 1\nI rolled 14.",
            ['attack Marta Ogre dice="6 5 2 1 / ?"'],
        ),
        ((), "Marta: At the ogre!\nOOC: 4d6, roll for me", ["attack Marta Ogre"]),
        (
            (),
            "Marta: At the ogre!\nOOC: pumping 2, 6d6 = 20",
            ['attack Marta Ogre pump=2 dice="=20 / ?"'],
        ),
        (
            (),
            "Marta: At the ogre!\nOOC: pumped! 5d6 = 20",
            ['attack Marta Ogre pump=1 dice="=20 / ?"'],
        ),
        (("bench Rats",), "Marta: I lunge. 4d6 14", ['attack Marta Ogre dice="=14 / ?"']),
        (('add "Rat King (5)" side=Foes',), "Fig: I kick the rat king.", ['attack Fig "Rat King"']),
        (('add "Rat King (5)" side=Foes',), "Fig: I kick the rats.", ["attack Fig Rats"]),
        (("team Mob Ogre Rats",), "Fig: At the ogre! 3d6 9", ['attack Fig Mob dice="=9 / ..."']),
        (
            (),
            "Marta: pass\nFig: I pass this round.\nOsk: Osk does nothing.",
            ["pass Marta", "pass Fig", "pass Osk"],
        ),
        ((), "Osk: I catch my breath.\nOOC: holding, so I skip my turn", ["pass Osk"]),
        ((), "Fig: I hit the ogre 3 times, as in 1999.", ["attack Fig Ogre"]),
        (
            (),
            "Osk: I hit the ogre. Brewer (2) - 4, 5",
            ['attack Osk Ogre with=Brewer dice="4 5 / ?"'],
        ),
        ((), "Fig: I hit the ogre.\n🎲 6, 5, 2", ['attack Fig Ogre dice="6 5 2 / ?"']),
        (('hide Ogre as="Hooded Figure"',), "Fig: I hit the hooded figure.", ["attack Fig Ogre"]),
        ((), "Fig\nAPP\n — Today at 7:02 PM\nI hit the rats.", ["attack Fig Rats"]),
        (OPEN, "Marta: I parry. 4d6 14", ['defend Marta dice="? / =14"']),
        (OPEN, "Marta: Up with the tray!\nOOC: Innkeeper", ["defend Marta Innkeeper"]),
        (
            OPEN,
            "Marta: I duck, and turn on the rats.\nDefence: 4d6 24\nAttack: 4d6 13",
            ['defend Marta dice="? / =24"', 'attack Marta Rats dice="=13 / ?"'],
        ),
        (LOSS, "Fig: I'll take the hit.", ["volunteer Fig"]),
        (LOSS, "Fig volunteers!", ["volunteer Fig"]),
        (LOSS, "Marta: Sorry, Osk.\nOOC: Marta assigns it to Fig", ["assign Fig"]),
        (LOSS, "Marta: Osk takes the hit.", ["assign Osk"]),
        (LOSS, "Marta: I assign it to myself.", ["assign Marta"]),
        (
            (TEAM,),
            "Marta: All at the rats!\nDuellist 4d6 14\nFig 3d6 9\nBrewer 2d6 7",
            ['attack Company Rats with="Osk: Brewer" dice="=14 / =9 / =7 / ?"'],
        ),
        (
            (TEAM,),
            "Fig: Me too. 3d6 9\nOsk: I help.\nOOC: pump 1, roll for me\nMarta: The ogre! 4d6 14",
            ["boost Osk pump=1", 'attack Company Ogre dice="=14 / =9 / ? / ?"'],
        ),
        (
            ("player Fig mossy", "player Osk mossy"),
            "mossy: Osk kicks the ogre.\nmossy: At the rats! Pickpocket 3d6 9",
            ["attack Osk Ogre", 'attack Fig Rats dice="=9 / ?"'],
        ),
        ((), "Fig: Fig struck the ogre twice.", ["attack Fig Ogre"]),
        ((), "Fig: Fig hurls a turnip at the rats.", ["attack Fig Rats"]),
        ((), "Fig: The ogre roars. Fig trips him. 3d6 9", ['attack Fig Ogre dice="=9 / ?"']),
        ((), 'Fig: "Die, ogre!" 3d6 9', ['attack Fig Ogre dice="=9 / ?"']),
        ((), "Fig: I help Osk with the ogre. 3d6 9", ['attack Fig Ogre dice="=9 / ?"']),
        ((), "Fig: At the ogre!\n3d6\n9", ['attack Fig Ogre dice="=9 / ?"']),
        ((), "Marta: The ogre! Inkeeper: 12", ['attack Marta Ogre with=Innkeeper dice="=12 / ?"']),
        ((), "Fig: I hit the ogre.\nOOC: I need to roll a 17 or better", ["attack Fig Ogre"]),
        (LOSS, "Fig: OOC: I'll take it", ["volunteer Fig"]),
        (LOSS, "Osk: OOC: not me\nMarta: OOC: nobody will, so Fig takes it", ["assign Fig"]),
        ((), "Marta: I stab the ogre, pumping Duellist by 2.", ["attack Marta Ogre pump=2"]),
        ((), "Marta: I stab the ogre. Pump 2", ["attack Marta Ogre pump=2"]),
        ((), "Marta: I hit the ogre, and pump 2 bolts into it.", ["attack Marta Ogre"]),
        (
            (),
            "Fig: Past the ogre, into the rats.\nAt rats 3d6 9",
            ['attack Fig Rats dice="=9 / ?"'],
        ),
        ((), "Marta: OOC: back on Friday, does the ogre attack?", []),
        (("player nobody lurker",), "lurker: I would hit the ogre. 4d6 14", []),
    ],
)
def test_a_clear_post_is_drafted_with_no_doubt(setup, paste, orders):
    view = at_the_ford(*setup).thread(paste)
    assert ([doubt["text"] for doubt in view["doubts"]], bare(view)) == ([], orders)


@pytest.mark.parametrize(
    ("setup", "paste", "doubt", "answer", "order"),
    [
        (
            (),
            "newt: I go for the ogre. 4d6 14",
            "Whom does newt play",
            "Marta",
            'attack Marta Ogre dice="=14 / ?"',
        ),
        ((), "I stab the ogre.", "Whose post", "Fig", "attack Fig Ogre"),
        (
            (),
            "Fig: I lunge. 3d6 9",
            "Whom does Fig attack",
            "Rats",
            'attack Fig Rats dice="=9 / ?"',
        ),
        (
            (),
            "Fig: Over the bridge! 3d6 9",
            "Whom does Fig attack",
            "Ogre",
            'attack Fig Ogre dice="=9 / ?"',
        ),
        (
            (),
            "Fig: I dodge the ogre and hit the rats.",
            "Ogre or Wharf Rats",
            "Rats",
            "attack Fig Rats",
        ),
        (("bench Rats",), "Fig: I kick the rats.", "Rats is out", "Ogre", "attack Fig Ogre"),
        ((), "Fig: I eye the ogre.", "What does Fig do", "pass", "pass Fig"),
        ((), "Fig: I don't attack the ogre.", "What does Fig do", "pass", "pass Fig"),
        ((), "Fig: If it moves, I hit the ogre.", "What does Fig do", "attack", "attack Fig Ogre"),
        ((), 'Fig: "Attack the ogre, Marta!"', "What does Fig do", "pass", "pass Fig"),
        ((), "Fig: Fig passes the rope to Osk.", "What does Fig do", "pass", "pass Fig"),
        (
            (),
            "Fig: The ogre! 5d6: 4 4 3 6 3",
            "got 5d6",
            "first",
            'attack Fig Ogre dice="4 4 3 / ?"',
        ),
        ((), "Fig: The ogre! 4d6 12", "got 4d6", "pump", 'attack Fig Ogre pump=1 dice="=12 / ?"'),
        (
            (),
            "Osk: The ogre! 2d6 7",
            "got 2d6",
            "Brewer",
            'attack Osk Ogre with=Brewer dice="=7 / ?"',
        ),
        (
            (),
            "Fig: The ogre! 3d6: 4 4 3 = 12",
            "11, not 12",
            "faces",
            'attack Fig Ogre dice="4 4 3 / ?"',
        ),
        (
            (),
            "Fig: The ogre! 3d6: 4 4 3 = 12",
            "11, not 12",
            "total",
            'attack Fig Ogre dice="=12 / ?"',
        ),
        ((), "Fig: The ogre! 3d6+2 = 12", "got 3d6+2", "total", 'attack Fig Ogre dice="=10 / ?"'),
        ((), "Fig: The ogre! 3d6 = 19", "impossible", "dustup", "attack Fig Ogre"),
        ((), "Fig: The ogre!\n3d6 4\n3d6 17", "2 rolls", "1", 'attack Fig Ogre dice="=4 / ?"'),
        (
            (),
            "Fig: The ogre! 3d6 4\nFig: Again! 3d6 17",
            "2 rolls",
            "2",
            'attack Fig Ogre dice="=17 / ?"',
        ),
        (
            (),
            "Fig: The ogre! 3d6 4\nFig: The rats! 3d6 17",
            "2 rolls",
            "both",
            'attack Fig Ogre dice="=4 / ?"',
        ),
        ((), "Fig: I hit the ogre.\n!r 3d6", "no result", "dustup", "attack Fig Ogre"),
        (
            (),
            "Fig: I hit the ogre.\nMy dice were 4 4 3, alas",
            'Is "4 4 3" the roll',
            "dustup",
            "attack Fig Ogre",
        ),
        (
            (),
            "Fig: The ogre!\n19:01, Today: Osk rolled 9 using 3d6.",
            "name of Brother Osk",
            "dustup",
            "attack Fig Ogre",
        ),
        (
            (),
            "Fig: The ogre! Innkeeper 3d6 9",
            "does not have",
            "1",
            'attack Fig Ogre dice="=9 / ?"',
        ),
        (
            (),
            "Fig: I hit the ogre.\nOOC: Pickpocket, or Juggler",
            "use Pickpocket or",
            "Pick",
            "attack Fig Ogre",
        ),
        (
            (),
            rpol("Fig", "Someone wrote:\nI had a go.\n\n3d6 9\n\nFig hits the ogre."),
            "part of the quote",
            "dustup",
            "attack Fig Ogre",
        ),
        (
            (),
            "Fig: Mind the ogre. Defence: 3d6 9",
            "no attack on Fig",
            "attack",
            'attack Fig Ogre dice="=9 / ?"',
        ),
        (
            (TEAM,),
            "Fig: The ogre! 3d6 9",
            "waits for Marta Quill and Brother Osk",
            "dustup",
            'attack Company Ogre dice="? / =9 / ? / ?"',
        ),
        (LOSS, "Osk: I step in front.", "has a loss to take", "volunteer", "volunteer Osk"),
        (LOSS, "Osk: I won't volunteer.", "has a loss to take", "volunteer", "volunteer Osk"),
        (LOSS, "Osk: Give the loss to Fig.", "not the leader", "assign", "assign Fig"),
        (LOSS, "Osk: I volunteer Fig.", "volunteer another", "assign", "assign Fig"),
        (LOSS, "Marta: I take the hit.", "or as leader", "volunteer", "volunteer Marta"),
        (
            (),
            "Fig: I hit the ogre. That's a 14 on the dice.",
            'Is "14"',
            "1",
            'attack Fig Ogre dice="=14 / ?"',
        ),
        (
            (),
            "Fig: I hit the ogre and rolled nine.",
            "speaks of a roll",
            "dustup",
            "attack Fig Ogre",
        ),
        ((), "Fig: While Osk hits the ogre, Fig hides.", "What does Fig do", "pass", "pass Fig"),
        ((), "Fig: The ogre hits hard.", "What does Fig do", "pass", "pass Fig"),
        ((), "Fig: I spy on the ogre. TN 10: 3d6 9", "What does Fig do", "pass", "pass Fig"),
        (
            (),
            "Fig: I leave the ogre be. 3d6 9",
            "Whom does",
            "Rats",
            'attack Fig Rats dice="=9 / ?"',
        ),
        (
            (),
            "Fig: Ha! 3d6 9\nOOC: is the ogre hurt?",
            "Whom does",
            "Rats",
            'attack Fig Rats dice="=9 / ?"',
        ),
        *(
            (
                (),
                f"Fig: {scenery} Fig stamps on the vermin.\nOOC: roll for me",
                "Whom does",
                "Rats",
                "attack Fig Rats",
            )
            for scenery in ("The ogre can wait.", "With the ogre busy,", '"Osk, hold the ogre!"')
        ),
        *(
            (("bench Rats",), f"Fig: {deed} 3d6 9", "What does Fig do", "pass", "pass Fig")
            for deed in ("I bandage Osk.", "I attack Osk, the traitor!", "I flee the ogre.")
        ),
        *(
            ((), f"Fig: I hit the ogre. {roll}", "speaks of a roll", "dustup", "attack Fig Ogre")
            for roll in ("Roll: nine", "Nine on the dice!", "https://example.com/roll/123")
        ),
        *(
            ((), f"Fig: I hit the ogre.\nOOC: {talk}", "earlier one", "dustup", "attack Fig Ogre")
            for talk in ("last round I rolled 9, ugh", "you rolled 12?!")
        ),
        *(
            ((), f"Fig: {line}", 'Is "9"', "1", 'attack Fig Ogre dice="=9 / ?"')
            for line in ("I hit the ogre. (9)", "Ogre 9", "Boo, ogre!\n9")
        ),
        ((), "Fig: I team up with Osk. Ogre! 3d6 9", "teaming up", "pass", "pass Fig"),
        (
            (),
            "Marta: I bar the ogre, as any innkeeper would. Rolled 12",
            "Duellist or Innkeeper",
            "Innkeeper",
            'attack Marta Ogre with=Innkeeper dice="=12 / ?"',
        ),
        (
            (),
            "Fig: I hit the ogre.\nFig rolled 9 using 3d6. Oh, rats.",
            "Ogre or Wharf Rats",
            "Ogre",
            'attack Fig Ogre dice="=9 / ?"',
        ),
        (("bench Rats",), "Fig: Initiative: 3d6 9", "What does Fig do", "pass", "pass Fig"),
        (OPEN, "Marta: Oh dear.", "Is this the defence", "defend", "defend Marta"),
    ],
)
def test_a_doubt_plays_nothing_and_one_answer_settles_it(setup, paste, doubt, answer, order):
    game = at_the_ford(*setup)
    before = game.show()
    view = game.thread(paste, apply=True)
    assert (view["orders"], game.show()) == ([], before)
    (raised,) = view["doubts"]
    assert doubt in raised["text"]
    assert bare(game.thread(paste, apply=True, answers={raised["id"]: answer}))[0] == order


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (
            "I lunge at the ogre (4d6: 14), and land badly on one knee.",
            "I lunge at the ogre, and land badly on one knee.",
        ),
        ("She rolls 4d6 and gets 14, and runs the ogre through.",) * 2,
        ("4d6 = 14, and she runs the ogre through.", "and she runs the ogre through."),
        ("I hit the ogre.\nDuellist: (4d6)[14]\nEDIT: typo", "I hit the ogre."),
        ("I hit the ogre.\n```ansi\n\x1b[31mHard.\x1b[0m\n```", "I hit the ogre.\n\nHard."),
        *(
            (f"I hit the ogre.\n{rest}", "I hit the ogre.")
            for rest in (
                "Private to GM: I pocket the purse.\nAnd the ring.",
                "GM only:\nI pocket the purse.",
                "Spoiler text: (Highlight or hover over the text to view)\nI am its aunt.",
                "Code: Select all\nDuellist 4/4, Innkeeper 2/3",
                "Retired Duellist (4), Innkeeper (3)",
                "(back after dinner)\nlol",
            )
        ),
        ("_I hit the ogre._", "I hit the ogre."),
        ("I hit the ogre. (Innkeeper)", "I hit the ogre."),
        ('The old man said:\n"Now."\nI hit the ogre.',) * 2,
        ("I lunge at the ogre 4d6 = 14", "I lunge at the ogre"),
        ("I hit the ogre.\n\nHard. OOC: sorry, I'm late", "I hit the ogre.\n\nHard."),
        ("OOC:\nlate again\nsorry\n\nIC: I hit the ogre.", "I hit the ogre."),
        ("[b]I[/b] hit the ogre. [ooc]brb\nsoon[/ooc]", "I hit the ogre."),
        ("I hit the ogre (ooc: finally (sorry)) Twice over.", "I hit the ogre Twice over."),
        ("I hit the ogre.\n// cat on keyboard", "I hit the ogre."),
        ("I hit the ogre. Please roll for me, GM.", "I hit the ogre."),
        (
            "I hit the ogre: https://example.com/my_map_v2?a=1&b=2#top",
            "I hit the ogre: https://example.com/my_map_v2?a=1&b=2#top",
        ),
        (
            'I hit the ogre.\nShe shouts: "dice=6, say=no"',
            'I hit the ogre.\nShe shouts: "dice=6, say=no"',
        ),
    ],
)
def test_only_the_story_is_kept(written, kept):
    game = at_the_ford()
    assert story(game.thread(f"Marta: {written}")) == kept
    game.thread(f"Marta: {written}", apply=True)
    assert kept.splitlines()[-1] in game.log()


def test_numbered_foes_and_other_scripts_are_told_apart():
    game = small_fight(
        heroes="Zoë: Poet (4)\n花子: Cook (3)", foes="Foes\nWolf 1 (2)\nWolf 2 (2)\n鬼 (3)"
    )
    view = game.thread("zoe: I hit wolf 2.\n花子: 鬼を斬る。 3d6 9")
    assert bare(view) == ['attack Zoë "Wolf 2"', 'attack 花子 鬼 dice="=9 / ?"']
    assert "Wolf 1 or Wolf 2" in game.thread("Zoë: I hit 2 wolves.")["doubts"][0]["text"]


def test_a_clear_draft_may_be_changed_in_any_part():
    game, paste = at_the_ford(), "Marta: I stab the ogre. 4d6 14"
    (draft,) = game.thread(paste)["drafts"]
    ids = {question["topic"]: question["id"] for question in draft["questions"]}
    answers = {ids["target"]: "Rats", ids["cliche"]: "Innkeeper", ids["roll"]: "dustup"}
    view = game.thread(paste, answers=answers | {draft["words"][0]["id"]: "Shoo!"})
    assert (bare(view), story(view)) == (["attack Marta Rats with=Innkeeper"], "Shoo!")


def test_one_answer_settles_all_of_a_strangers_posts_and_is_remembered():
    game, paste = (
        at_the_ford(),
        rpol("newt", "I size up the ogre.") + rpol("newt", "4d6 14", "19:05"),
    )
    (doubt,) = game.thread(paste)["doubts"]
    assert bare(game.thread(paste, answers={doubt["id"]: "Marta"})) == [
        'attack Marta Ogre dice="=14 / ?"'
    ]
    assert game.thread("newt: I pass this round.")["doubts"]
    game.thread(paste, answers={doubt["id"]: "Marta"}, apply=True)
    game.do("next")
    assert bare(game.thread("newt: I pass this round.")) == ["pass Marta"]


def test_a_fixed_order_is_kept_whoever_posts_first():
    game = at_the_ford(*HANDLES, rules={"order": "fixed"})
    assert "Marta Quill goes next" in game.thread("mossy: pass")["doubts"][0]["text"]
    assert bare(game.thread("mossy: pass\ntomcat: pass")) == ["pass Marta", "pass Fig"]


def test_a_paste_past_the_limit_or_for_a_battle_is_refused():
    with pytest.raises(dustup.DustupError, match="1 MB in a paste"):
        at_the_ford().thread("é" * 500_001)
    with pytest.raises(dustup.DustupError, match="only a fight"):
        dustup.new_battle("lesson").thread("Ann: pass")


@pytest.mark.parametrize(
    ("post", "spent"),
    [
        ("I stab the ogre. Spending a lucky shot! Please roll for me.", 1),
        ("I use two lucky shots and stab the ogre.", 2),
        ("Ann burns her last lucky shot to stab the ogre. 5d6: 6 6 5 4 1", 1),
        ("I stab the ogre, hoping for a lucky shot.", 0),
        ("I stab the ogre without using a lucky shot.", 0),
    ],
)
def test_a_lucky_shot_is_spent_where_the_story_says_so_outright(post, spent):
    game = small_fight(heroes="Ann: Poet (4)\nLucky Shots: 3")
    game.thread(f"Ann: {post}", apply=True)
    assert "Ann attacked" in game.log() and f"lucky shots {3 - spent}/3" in game.log()


@pytest.mark.parametrize(("pump", "is_warned"), [(3, False), (4, True)])
def test_a_draft_says_when_its_pump_would_take_the_last_die(pump, is_warned):
    drafted = small_fight(heroes="Ann: Poet (4)").thread(f"Ann: I stab the ogre. Pump {pump}")
    assert ("the pump leaves Ann's Poet no dice" in str(drafted)) == is_warned
