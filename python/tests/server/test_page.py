import pytest
from playwright.sync_api import expect

from .conftest import type_line


def enter(page, name="Ada", button="Create an account"):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill("open sesame")
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("textbox", name="Command")).to_be_focused()
    return page


def newest(page):
    return page.get_by_role("log").locator("p").last


@pytest.fixture
def server(serve):
    return serve("hall")


@pytest.fixture
def page(server, visit):
    return enter(visit(server.at["Web"]))


def test_names_and_answers_can_be_clicked(page):
    page.get_by_role("button", name="a lamp", exact=True).click()
    expect(newest(page)).to_contain_text("nothing special about the lamp")
    type_line(page, "take the suitcase")
    answers = page.get_by_role("group", name="Answers").get_by_role("button")
    expect(answers).to_have_text(["the large, red one", "the small, blue one"])
    answers.last.click()
    expect(newest(page)).to_have_text("You take the small blue suitcase.")
    expect(answers).to_have_count(0)
    page.locator("#line").fill("eat")
    page.get_by_role("button", name="an apple").click()
    page.keyboard.press("Enter")
    expect(newest(page)).to_contain_text("You eat the apple.")


def test_it_can_be_played_by_keyboard_alone(page):
    for line in ("wait", "take the lamp"):
        type_line(page, line)
    expect(newest(page)).to_have_text("You take the lamp.")
    page.keyboard.type("dra")
    for key, value in [("Up", "take the lamp"), ("Up", "wait"), ("Down", "take the lamp")]:
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator("#line")).to_have_value(value)
    page.keyboard.press("ArrowDown")
    expect(page.locator("#line")).to_have_value("dra")
    page.locator("#line").clear()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(newest(page)).to_contain_text("nothing special about the lamp")


def test_an_input_method_keeps_enter_and_the_arrows(page):
    page.get_by_label("Language").select_option("ja")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    type_line(page, "待つ")
    line, method = page.get_by_role("textbox", name="コマンド"), page.context.new_cdp_session(page)
    method.send(
        "Input.imeSetComposition", {"text": "りんご", "selectionStart": 3, "selectionEnd": 3}
    )
    method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "ArrowUp"})
    expect(line).to_have_value("りんご")
    method.send("Input.insertText", {"text": "りんご"})
    # As Safari does it: the Enter that ends a composition comes after its end.
    line.evaluate("""line => {
        line.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229 }));
        line.form.requestSubmit();
    }""")
    expect(line).to_have_value("りんご")
    page.keyboard.insert_text("を取る")
    page.keyboard.press("Enter")
    expect(newest(page)).to_contain_text("りんごを")
    expect(page.locator(".typed")).to_have_text(["待つ", "りんごを取る"])


def test_the_browsers_language_is_used_until_another_is_chosen(server, visit):
    page = visit(server.at["Web"], locale="de-AT")
    expect(page.get_by_role("button", name="Konto anlegen")).to_be_visible()
    page.get_by_label("Sprache").select_option("en-AU")
    expect(newest(enter(page))).to_contain_text("a big red port")


def test_the_map_grows_and_can_be_read_aloud(page):
    places = page.get_by_role("complementary", name="Map").get_by_role("listitem")
    expect(places).to_have_text(["hall (You are here); north: unexplored; down: unexplored"])
    type_line(page, "unlock the door with the brass key")
    page.locator("#ways").get_by_role("button", name="north").click()
    expect(page.locator("#drawing .here")).to_have_text("garden")
    hall, garden = (it.bounding_box() for it in page.locator("#drawing rect").all())
    assert garden["y"] < hall["y"]
    page.get_by_label("Language").select_option("fr")
    expect(page.locator("#drawing g")).to_have_text(["hall", "jardin"])


def test_speech_stays_text(server, page, telnet):
    ben, words = telnet(server), "<img src=x onerror=alert(1)><script>alert(2)</script> &lt; {$x}"
    ben.says("create Ben open sesame")
    ben.says(f"say {words}")
    expect(newest(page)).to_have_text(f"Ben says, “{words}”")
    expect(page.get_by_role("log").locator("img, script")).to_have_count(0)


def test_it_comes_back_by_itself_after_a_kill_and_after_a_reload(server, page):
    type_line(page, "take the apple")
    expect(newest(page)).to_have_text("You take the apple.")
    server.kill()
    expect(page.get_by_role("status")).to_contain_text("Reconnecting")
    type_line(page, "inventory")
    expect(page.locator("#line")).to_have_value("inventory")
    server.start()
    expect(newest(page)).to_contain_text("A wide stone hall")
    expect(page.get_by_role("status")).to_be_empty()
    page.keyboard.press("Enter")
    expect(newest(page)).to_have_text("You are carrying an apple.")
    page.reload()
    expect(newest(page)).to_contain_text("A wide stone hall")


def test_it_stays_away_once_it_is_replaced_or_logged_out(server, page, visit):
    other = enter(visit(server.at["Web"]), button="Log in")
    expect(page.get_by_role("button", name="Connect again")).to_be_focused()
    other.get_by_role("button", name="Log out").click()
    other.get_by_role("button", name="Connect again").click()
    other.get_by_label("Name").fill("Ada")
    other.get_by_label("Password").fill("guess")
    other.keyboard.press("Enter")
    expect(newest(other)).to_have_text("The name or the password is wrong.")


def test_a_password_is_neither_shown_nor_kept(page):
    type_line(page, "password")
    expect(page.locator("#line")).to_have_attribute("type", "password")
    type_line(page, "my guess")
    expect(newest(page)).to_contain_text("is wrong")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#line")).to_have_value("password")
    expect(page.get_by_role("log")).not_to_contain_text("my guess")


def test_it_fits_a_phone(server, visit):
    phone = {"viewport": {"width": 320, "height": 560}, "is_mobile": True, "has_touch": True}
    page = enter(visit(server.at["Web"], **phone))
    type_line(page, "say " + "a" * 300)
    expect(newest(page)).to_contain_text("You say")
    expect(page.locator("#map")).to_be_hidden()
    page.get_by_role("button", name="Map").tap()
    for part in ("#drawing .here", "#line", "#leave"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_inspector_shows_what_a_filter_does_to_a_line(serve, visit):
    page = visit(serve("hall", "--inspect").at["Inspector"])
    second, texts = page.get_by_role("group", name="Who is compared"), page.locator(".out .prose")
    expect(texts.first).to_contain_text("A wide stone hall")
    type_line(page, "take the red suitcase")
    expect(texts).to_have_text(
        [f"{it} the large red suitcase." for it in ("You take", "The player takes")]
    )
    expect(page.locator(".stage.in").first).to_contain_text("suitcase")
    expect(page.locator("#state .value")).to_contain_text("in red_suitcase player")
    second.get_by_label("dim").check()
    expect(texts.last).to_have_text("The player takes the large suitcase.")
    second.get_by_label("Locale").select_option("de")
    expect(texts.last).to_have_text("Der Spieler nimmt den großen Koffer.")
    second.get_by_label("dim").uncheck()
    expect(texts.last).to_have_text("Der Spieler nimmt den großen roten Koffer.")
    second.get_by_role("textbox").fill("fogg")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("did you mean `fog`")
    type_line(page, "drop it. wait")
    expect(page.locator(".pass")).to_have_count(2)
    page.get_by_role("button", name="Take back").click()
    expect(texts.first).to_have_text("You take the large red suitcase.")


def test_a_studys_visitor_keeps_one_game_across_tabs(serve, visit, tmp_path):
    (tmp_path / "study.toml").write_text("intro = 'Read <b>me</b>.'\nmax_steps = 2")
    server = serve("hall", "--study", "study.toml")
    page = visit(server.at["Web"])
    expect(newest(page)).to_have_text("Read <b>me</b>.")
    page.get_by_role("button", name="Begin").click()
    type_line(page, "take the apple")
    expect(newest(page)).to_have_text("You take the apple.")
    expect(page.locator(".link, #map:visible, #language:visible")).to_have_count(0)
    tab = page.context.new_page()
    page.close()
    tab.goto(server.at["Web"])
    expect(tab.locator(".typed")).to_have_text(["take the apple"])
    type_line(tab, "eat it")
    expect(newest(tab)).to_contain_text("Your code is w")
