"""What a player may order in a fight, and what stays the GM's."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import dustup
from dustup.readers.orders.verbs import VERBS
from tests.seats.tables import Player, app_at, fight, seated

A_PLAYERS = {
    *("attack", "declare", "defend", "pass", "say", "use", "boost", "team", "leave", "disband"),
    *("volunteer", "assign", "standing", "fate", "offer", "accept", "decline", "help", "advise"),
}
TEAM_LOSES = "team Band Ann Bo leader=Ann", 'attack Ogre Band dice="=30 / =4 / =3"'
IMP_FALLS = "remove Ogre", 'attack Ann Imp dice="=20 / =1"'


def table(*orders, **options):
    game = fight(*orders, **options)
    return game, *seated(game, app_at(), ann="Ann", bo="Bo")


def left(game, name):
    return sum(game.show()["characters"][name]["cliches"].values())


def test_every_other_verb_is_the_gms_and_a_spectator_has_fewer_still():
    game, ann, _ = table()
    (fan,) = seated(game, ann.app, fan=())
    for player, own in ((ann, A_PLAYERS), (fan, {"help", "advise", "offer", "decline"})):
        assert set(player.view()["seat"]["verbs"]) == own
        for verb in VERBS["fight"].keys() - own:
            assert player.send(f"{verb} Ann").status_code == 403, verb
    assert game.show()["revision"] == 1


@pytest.mark.parametrize(
    "order",
    [
        *("attack Bo Ogre", "attack Ogre Ann", "declare Bo Ogre", "defend Bo", "pass Bo"),
        *("say Bo Hello.", "use Bo Bard", "boost Bo pump=1", "volunteer Bo", "assign Bo"),
        *(
            "leave Bo",
            "team Two Bo Cy",
            "standing Bo volunteer=always",
            "standing Heroes assign=ask",
        ),
        *("attack Ann Ogre gear=1", "boost Ann gear=1", "boost Ann tools=no", "defend Ann gear=2"),
        *("attack Ann Ogre against=Brute", 'attack Ann Ogre dice="6 6 6 6"', "offer Bo: Bard (9)"),
        *('pass Ann said=Bo said="I yield."', "pass Ann post=abc", "offer Poet (9) for=Bo"),
    ],
)
def test_other_peoples_characters_and_the_gms_options_are_forbidden(order):
    game, ann, _ = table()
    assert ann.send(order).status_code == 403
    assert (game.show()["revision"], game.show()["proposals"]) == (1, [])


def test_an_attack_on_a_foe_is_rolled_at_once_with_the_gms_own_dice():
    game, ann, _ = table()
    assert ann.owes() == ["turn"]
    ann.do("attack Ann Ogre with=Cook pump=1 lucky=1 say=Soup!")
    twin = fight("attack Ann Ogre with=Cook pump=1 lucky=1 say=Soup!", name="twin")
    assert game.log() == twin.log().replace("twin", "g")
    assert ann.owes() == [] and ann.view()["log"][-1]["seat"] == "ann"


def test_the_gm_may_choose_to_answer_each_attack():
    game, ann, _ = table()
    game.seats(answer_attacks=True)
    assert all(target["waits"] for target in ann.view()["seat"]["characters"][0]["targets"])
    assert ann.do("attack Ann Ogre")["game"]["table"]["open_attacks"]
    assert "Ann attacked Ogre" in game.do("defend Ogre")


def test_an_attack_on_another_seats_character_waits_for_its_defence():
    game, ann, _ = table()
    (rival,) = seated(game, ann.app, rival="Ogre")
    targets = ann.view()["seat"]["characters"][0]["targets"]
    assert {each["name"]: each["waits"] for each in targets} == {"Ogre": True, "Imp": False}
    ann.do("attack Ann Ogre")
    assert rival.owes() == ["defence"] and ann.send("defend Ogre").status_code == 403
    assert not rival.do("defend Ogre Brute")["game"]["table"]["open_attacks"]


def test_a_seat_that_may_type_dice_types_only_its_own_and_they_can_be_mended():
    game, ann, _ = table("hide Ogre as=Shape", "rename Ogre Grendel")
    game.seats(typed_dice=True)
    assert "Ann's attack roll" in ann.do("attack Ann Shape", dice="")["needs"]
    assert "Too many rolls" in ann.send('attack Ann Shape dice="=24 / =6"').text
    step = ann.do('attack An Sha dice="=4"')["game"]["revision"]
    assert left(game, "Ann") == 5
    game.do(f'mend {step} dice="=24 / ?"')
    assert "24" in game.log()


def test_a_player_keeps_the_gear_and_the_want_of_tools_that_the_gm_gave():
    game, ann, _ = table("boost Ann gear=1 tools=no")
    ann.do("boost Ann")
    ann.do("attack Ann Ogre lucky=1")
    assert all(word in game.log() for word in ("gear", "no tools", "lucky"))


def test_any_member_fights_for_a_team_but_picks_only_its_own_cliche():
    game, ann, bo = table("team Band Ann Bo leader=Ann")
    for order in (
        "attack Band Ogre with=Cook",
        'attack Band Ogre with="Ann: Cook"',
        "disband Band",
    ):
        assert bo.send(order).status_code == 403
    assert bo.send("standing Band volunteer=never").status_code == 403
    assert bo.send("standing Band assign=Ann").status_code == 403
    ann.do("standing Band assign=Bo")
    bo.do("standing Bo volunteer=never")
    bo.do("attack Band Imp with=Bard")
    assert "Band" not in game.show()["yet_to_act"]


def test_each_volunteers_itself_and_only_the_leader_assigns():
    game, ann, bo = table(*TEAM_LOSES)
    assert ann.owes() == bo.owes() == ["loss"]
    allowed = {(a["verb"], a["actor"]) for a in bo.view()["actions"] if not a["why_not"]}
    assert allowed == {("volunteer", 1)}
    assert bo.send("assign Ann").status_code == ann.send("volunteer Bo").status_code == 403
    ann.do("assign Bo")
    assert left(game, "Bo") == 2
    bo.do("leave Bo")


def test_a_refusal_offers_no_way_out_that_is_the_gms():
    _, ann, _ = table("pass Ann")
    refusal = ann.send("pass Ann").json()
    assert "has acted" in refusal["error"] and "next" not in str(refusal)


def test_a_team_forms_once_each_members_seat_agrees():
    game, ann, bo = table()
    (cy,) = seated(game, ann.app, cy="Cy")
    assert ann.do("team Band Ann Bo Cy leader=Bo")["game"]["proposals"][0]["awaits"] == ["bo", "cy"]
    assert ann.send("accept 1").status_code == 403 and bo.owes() == ["answer", "turn"]
    assert bo.do("accept")["game"]["teams"] == {}
    cy.do("team Band Cy Bo Ann leader=Bo")
    assert game.show()["teams"]["Band"]["leader"] == "Bo" and game.show()["proposals"] == []


def test_the_gm_speaks_for_a_character_that_has_no_seat():
    game, ann, bo = table()
    assert ann.do("team Band Ann Cy")["game"]["proposals"][0]["awaits"] == ["gm"]
    assert bo.view()["proposals"] == [] and bo.send("decline 1").status_code == 422
    game.do("accept 1")
    assert game.show()["teams"]["Band"]["members"] == ["Ann", "Cy"]


def test_a_fate_is_proposed_by_the_winners_and_is_no_part_of_the_story_until_accepted():
    game, ann, bo = table(*IMP_FALLS)
    (foes,) = seated(game, ann.app, foes="Foes")
    assert ann.owes() == ["fate"] and foes.send("fate Imp Escapes.").status_code == 403
    ann.do("fate Imp Boiled.")
    ann.do('fate Imp "Sent ""home""." gone=yes')
    bo.do("fate Imp Tickled.")
    assert ann.owes() == [] and "home" not in game.log() + str(bo.view())
    assert [each["number"] for each in game.show()["proposals"]] == [2, 3]
    game.do("rename Imp Sprite")
    with pytest.raises(dustup.IllegalOrderError, match="Add 2 or 3"):
        game.do("accept")
    game.do("accept 2")
    sprite = game.show()["characters"]["Sprite"]
    assert (sprite["fate"], sprite["gone"], game.show()["proposals"]) == ('Sent "home".', True, [])
    assert all(action["verb"] != "fate" for action in bo.view()["actions"])
    assert bo.send("fate Sprite Tickled.").status_code == 403


def test_a_sheet_is_offered_then_declined_or_accepted():
    game, ann, _ = table()
    ann.do("offer Poet (9)")
    assert "Declined" in game.do("decline") and left(game, "Ann") == 6
    assert ann.send("offer no dice here").status_code == 422
    ann.do("offer [b]Ann[/b]\nPoet (3)\nSpy (2)")
    assert game.show()["proposals"][0]["text"] == "Ann: Poet (3), Spy (2)"
    game.do("accept")
    assert game.show()["characters"]["Ann"]["cliches"] == {"Poet": 3, "Spy": 2}


def test_only_its_own_seat_hears_of_a_declined_proposal_and_under_the_names_that_it_knows():
    game, ann, bo = table("hide Imp as=Shadow", *IMP_FALLS)
    ann.do("fate Shadow Tickled.")
    game.do("decline")
    game.do("narrate Time passes.")
    (told,) = ann.view()["seat"]["declined"]
    assert (told["asks"], told["text"]) == ("ann proposes a fate for Shadow.", "Tickled.")
    assert bo.view()["seat"]["declined"] == []
    ann.do("fate Shadow Fed.")
    ann.do("decline")
    assert ann.view()["seat"]["declined"] == []


def test_a_seat_hears_that_its_proposal_lapsed_until_it_makes_another():
    game, ann, bo = table("hide Imp as=Shadow", *IMP_FALLS)
    ann.do("fate Shadow Tickled.")
    assert ann.view()["seat"]["lapsed"] == []
    game.do("fate Imp Fed.")
    bo.do("offer Bard (4)")
    game.do("accept")
    (told,) = ann.view()["seat"]["lapsed"]
    assert (told["asks"], told["text"]) == ("ann proposes a fate for Shadow.", "Tickled.")
    assert bo.view()["seat"]["lapsed"] == game.show()["proposals"] == []
    ann.do("offer Poet (5)")
    assert ann.view()["seat"]["lapsed"] == []


def test_a_newcomer_whose_sheet_is_accepted_plays_it():
    game, app = fight(), app_at()
    (di,) = seated(game, app, di=())
    assert "Whose sheet" in di.send("offer Sailor (4), Cook (1)").text
    di.do("offer Di: Sailor (4)")
    game.do("accept")
    di.do("attack Di Ogre")
    assert game.seats()["seats"] == [{"name": "di", "plays": ["Di"]}]


def test_a_proposal_that_the_rules_refuse_stays_for_later():
    game, ann, _ = table("declare Ogre Ann")
    ann.do("offer Poet (5)")
    assert "still open" in game.show()["proposals"][0]["why_not_yet"]
    with pytest.raises(dustup.IllegalOrderError, match="still open"):
        game.do("accept")
    ann.do("defend Ann")
    game.do("accept")


def test_a_seat_does_not_inherit_whoever_takes_its_characters_place():
    game, app = fight('add "Di: Sailor (4)" side=Heroes'), app_at()
    (di,) = seated(game, app, di="Di")
    di.do("offer Sailor (5)")
    for order in ("undo", 'add "Dragon: Hoarder (9)" side=Foes hidden=yes'):
        game.do(order)
    assert di.view()["seat"]["characters"] == game.show()["proposals"] == []
    assert "Hoarder" not in str(di.view())
    game.do('add "Di: Sailor (3)" side=Heroes')
    di.do("pass Di")


def test_a_sides_seat_plays_newcomers_and_knows_its_own_hidden_characters():
    game, app = fight("hide Foes", "bench Imp"), app_at()
    foes, ann = seated(game, app, foes="Foes", ann="Ann")
    game.do('add "Rats (3)" side=Foes')
    assert [each["name"] for each in foes.view()["seat"]["characters"]] == ["Ogre", "Rats"]
    assert "Brute" in str(foes.view()) and "Brute" not in str(ann.view())
    foes.do("attack Ogre Cy with=Brute")


def test_what_a_seat_has_been_sent_has_been_seen():
    def story(look):
        game, app = fight(name=str(look)), app_at()
        ann = Player(app, game.seat("ann", "Ann")["key"], 1 + look)
        game.do('add "Ghost (3)" side=Foes hidden=yes')
        ann.view() if look else game.show(seat="ann")
        game.do("bench Ghost")
        return str(ann.view()["log"])

    assert "Ghost" not in story(look=False) and "Ghost" in story(look=True)


def test_players_do_not_make_each_other_stale():
    heroes = "\n".join(f"P{n}: Poet (3)" for n in range(6))
    game, app = fight(heroes=heroes, foes="Ogre: Brute (30)"), app_at()
    players = seated(game, app, **{f"p{n}": f"P{n}" for n in range(6)})
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: players[n].do(f"attack P{n} Ogre", revision=1), range(6)))
    assert (game.show()["revision"], game.show()["yet_to_act"]) == (7, ["Ogre"])
    stale = app.post("/api/games/1/orders", json={"order": "pass Ogre", "revision": 1})
    assert stale.status_code == 409


@pytest.mark.parametrize("order", ["say Ann Hello.", "attack Ann Ogre", "offer Poet (5)"])
def test_an_order_is_carried_out_once_however_often_it_is_sent(order):
    game, ann, bo = table()
    with ann.app, ThreadPoolExecutor(4) as pool:  # on one event loop, as when it is served
        answers = list(pool.map(lambda _: ann.do(order, id="a"), range(4)))
    assert sorted(answer["repeated"] for answer in answers) == [False, True, True, True]
    once = game.show()
    assert Player(app_at(), ann.key).do(order, id="a")["repeated"]  # after a restart
    assert ann.send("say Ann Other.", id="a").status_code == 422 and game.show() == once
    assert not bo.do("say Bo Mine.", id="a")["repeated"]


def test_an_order_that_was_refused_may_be_sent_again_and_one_that_was_undone_may_not():
    game, ann, _ = table("pass Ann")
    assert ann.send("pass Ann", id=1).status_code == 422
    game.do("next")
    assert not ann.do("pass Ann", id=1)["repeated"]
    game.do("undo")
    assert ann.do("pass Ann", id=1)["repeated"]
