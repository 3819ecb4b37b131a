"""Take the manual's pictures from the running app. It needs Chromium on PATH.

python -m scripts.pictures
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

import dustup
from tests.browser.acting import button, settle, tap
from tests.running import serving

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
DESKTOP = {"viewport": {"width": 1360, "height": 840}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "device_scale_factor": 1.5}

SIDES = {
    "Travellers": """
        Marta Quill: Retired Duellist (4), Innkeeper (3), Gossip (2)
        Brother Osk: Bell-Ringing Monk (3), Herbalist (3), Wrestler (2)
        Fig: Pickpocket (3), Street Juggler [2]""",
    "Toll keepers": "Bridge Ogre: Brute (5), Riddler (2)\n\nWharf Rats (3)",
}
POSTS = """\
Marta Quill: I salute the ogre, and lunge.
Retired Duellist: 4d6 (6, 5, 2, 5) = 18
Brother Osk: I ring my bell at the rats until they scatter.
rolled a 15
Fig: I go for the ankles!
OOC: please roll for me"""


def thread(page: Page, home: Path) -> None:
    game = dustup.new_fight(SIDES, name="The ford", title="The toll bridge", seed=1, home=home)
    game.do("narrate The only bridge for forty miles has a new owner, who wants a toll in goats.")
    _open(page, game)
    page.get_by_label("Paste the new posts").fill(POSTS)
    expect(page.locator(".draft")).to_have_count(3)


def seat(page: Page, home: Path) -> None:
    game = dustup.new_fight(SIDES, name="The inn", title="The toll bridge", seed=1, home=home)
    game.do("attack Osk Rats say=I ring my bell at the rats until they scatter.")
    page.goto(game.seat("marta", ["Marta Quill"])["link"])
    page.wait_for_selector("#story")


def battle(page: Page, home: Path) -> None:
    game = dustup.new_battle("bunker", name="Dawn", seed=2, computer={"Axis": "elite"}, home=home)
    for _ in range(8):
        game.do("auto")
    _open(page, game)
    units = game.show()["units"]
    shots = [(u, o) for u in units for o in game.options(u)["orders"] if o["verb"] == "shoot"]
    unit, shot = max(shots, key=lambda each: each[1]["odds"]["hit"])
    for name in (unit, shot["target"]):
        tap(page, *units[name]["at"])
        settle(page)


def debrief(page: Page, home: Path) -> None:
    game = dustup.new_battle("patrol", name="Dusk", seed=5, computer={"Axis": "regular"}, home=home)
    while not game.over:
        game.do("auto")
    _open(page, game)
    button(page, "Debrief").click()
    page.get_by_role("dialog").locator("svg").first.wait_for()


def question(page: Page, home: Path) -> None:
    computer, rules = {"Axis": "regular"}, {"activation": "free"}
    game = dustup.new_battle(
        "miniatures", name="Kitchen", seed=1, computer=computer, rules=rules, home=home
    )
    game.do("ask MG")
    _open(page, game)
    button(page.get_by_role("group", name="Mortar", exact=True), "+1").tap()


def _open(page: Page, game: dustup.Game) -> None:
    games = page.request.get("/api/games").json()["games"]
    page.goto(f"/games/{next(each['id'] for each in games if each['name'] == game.name)}")
    settle(page)


def main() -> None:
    scenes = {thread: DESKTOP, seat: PHONE, battle: DESKTOP, debrief: DESKTOP, question: PHONE}
    with TemporaryDirectory() as home, serving(home) as link, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for scene, size in scenes.items():
            page = browser.new_context(base_url=link, reduced_motion="reduce", **size).new_page()
            scene(page, Path(home))
            page.wait_for_timeout(1_000)  # for the odds, which follow the page
            page.screenshot(path=PICTURES / f"{scene.__name__}.png")
            page.close()


if __name__ == "__main__":
    main()
