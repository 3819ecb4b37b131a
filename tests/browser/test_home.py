from playwright.sync_api import expect

import dustup
from tests.browser.acting import button, check_accessible
from tests.running import small_fight


def exported(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value


def test_games_are_renamed_exported_deleted_restored_and_imported(page):
    small_fight(name="g")
    page.goto("/")
    button(page, "Rename g").click()
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type("The ford")
    page.keyboard.press("Enter")
    button(page, "Export The ford").click()
    secret, shared = exported(page, "A secret copy"), exported(page, "A copy to share")
    assert secret.suggested_filename == "The ford (secret).json"
    assert shared.suggested_filename == "The ford (to share).json"
    page.keyboard.press("Escape")
    button(page, "Delete The ford").click()
    expect(page.locator("#games")).to_contain_text("None yet")
    button(page, "Bring it back").click()
    expect(page.get_by_role("link", name="The ford")).to_be_visible()
    page.locator("#import").set_input_files(secret.path())
    expect(page.get_by_role("link", name="The ford 2")).to_be_visible()
    check_accessible(page)


def test_games_are_backed_up_deleted_for_good_and_brought_back_from_the_backup(open_page):
    small_fight(name="g")
    (page := open_page()).goto("/")
    with page.expect_download() as backup:
        button(page, "Back up everything").click()
    button(page, "Delete g").click()
    page.get_by_text("Deleted games").click()
    button(page, "Delete for good g").click()
    page.keyboard.press("Escape")
    button(page, "Delete for good g").click()
    check_accessible(page)
    button(page, "Delete it for good").click()
    expect(page.locator("#bin")).to_be_hidden()
    page.locator("#import").set_input_files(backup.value.path())
    expect(page.get_by_role("link", name="g", exact=True)).to_be_visible()


def test_a_backup_names_the_damaged_game_that_it_leaves_out(open_page, home):
    small_fight(name="whole")
    small_fight(name="torn").do("narrate Second")
    file = home / "dustup.sqlite3"
    file.write_bytes(file.read_bytes().replace(b"narrate Second", b"narrate Secant"))
    (page := open_page()).goto("/")
    with page.expect_download():
        button(page, "Back up everything").click()
    expect(page.get_by_role("dialog")).to_contain_text("torn is damaged")


def test_the_list_is_pushed_and_a_double_click_deletes_one_game(open_page):
    (page := open_page()).goto("/")
    expect(page.locator("#games")).to_contain_text("None yet")
    for name in "abc":
        small_fight(name=name)
    rows = page.locator("#games > li")
    expect(rows).to_have_count(3)
    button(page, "Delete c").click()
    expect(rows).to_have_count(2)  # so another Delete is now under the pointer
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    dustup.delete_game("a")
    expect(rows.get_by_role("link")).to_have_text(["b"])


def test_each_game_has_a_way_to_learn_it(open_page):
    (page := open_page()).goto("/")
    expect(page.get_by_role("link", name="Learn to run")).to_have_attribute(
        "href", "/new/fight#lesson"
    )
    button(page, "Learn to play a battle").click()
    page.wait_for_url("**/games/1*")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].name").endswith("#lesson")
