"""Quick entry, a game from paper, rematches, following, printing, and asking about a file."""

import base64
import io

import pypdf
import pytest

from tests.support.screen import Screen, visit
from tests.support.workbooks import xlsx
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.ui.app import App
from thousand.ui.page.hosting import Hosting

OTHER_PHONE = "b2" * 16


def fill(screen, fields):
    for name, text in fields.items():
        assert screen.has(f"input[data-tell='{name}']")
        screen.send({"do": "field", "value": f"{name}={text}"})


def begun(folder, rules="russian-common", paper=None):
    screen = visit(folder, f"page=scorekeeper&rules={rules}")
    fill(screen, {"name 0": "Ola", "name 1": "<b>Jan</b>", "name 2": "Ewa"})
    if paper:
        screen.press("[data-do=totals]")
        fill(screen, paper)
    screen.press("[data-do=begin]")
    return screen


def quick(screen, *scores, save=True):
    screen.press("[data-do=quick]")
    fill(screen, dict(enumerate(map(abs, scores))))
    for side in (side for side, score in enumerate(scores) if score < 0):
        screen.press(f"[data-do=minus][data-value='{side}']")
    if save:
        screen.press("[data-do=save]")


def totals(screen):
    found = screen.page.select("[data-role=standing] li strong")
    return [int(each.text.replace("−", "-")) for each in found]


def address(screen):
    return screen.values("[data-address]", "data-address")[0]


def test_three_taps_and_three_numbers_enter_a_deal(tmp_path):
    screen = begun(tmp_path)
    quick(screen, 40, -110, 60)
    assert totals(screen) == totals(visit(tmp_path, address(screen))) == [40, -110, 60]
    assert "Dealer: <b>Jan</b>" in screen.text("[data-role=dealer]")


def test_impossible_scores_are_not_saved_and_survive_a_reload(tmp_path):
    screen = begun(tmp_path)
    quick(screen, 40, -30, 60)
    assert "None of the scores 40, -30, 60" in screen.text("[data-role=query][role=alert]")
    again = visit(tmp_path, address(screen))
    assert again.values("input[data-tell]", "value") == ["40", "30", "60"]
    assert again.has("[data-do=minus][data-value='1'][aria-pressed=true]")


def test_a_zero_is_a_bolt_unless_switched_off_and_the_counts_from_paper_hold(tmp_path):
    screen = begun(tmp_path, paper={"total 2": 300, "bolts 2": 2})
    quick(screen, 100, 20, 0)
    assert totals(screen) == [100, 20, 180]
    screen.press("[data-do=correct]")
    screen.press("[data-do=bolt][data-value='2']")
    screen.press("[data-do=save]")
    assert totals(screen) == [100, 20, 300]
    assert "Bolts: 2 of 3" in screen.text("[data-role=standing]")


def test_a_last_try_from_paper_ends_in_a_fall(tmp_path):
    screen = begun(tmp_path, paper={"total 0": 880, "tries_used 0": 2})
    quick(screen, 20, 100, 10)
    assert totals(screen) == [760, 100, 10]


@pytest.mark.parametrize(
    ("paper", "cause"),
    [({"tries_used 0": 1}, "Only a total on the barrel"), ({"bolts 1": -1}, "“Bolts” must be")],
)
def test_impossible_counts_are_refused(tmp_path, paper, cause):
    assert cause in begun(tmp_path, paper=paper).text("[data-role=error]")


def test_the_declarer_is_asked_for_only_where_it_matters(tmp_path):
    screen = begun(tmp_path, "polish-kurnik", {"total 0": 900})
    quick(screen, 100, 120, 10)
    assert "Say who the declarer is" in screen.text("[data-role=query]")
    screen.press("[data-do=declarer][data-value='1']")
    screen.press("[data-do=save]")
    assert totals(screen) == [900, 120, 10]


def test_a_rematch_keeps_names_and_rules_moves_the_dealer_and_counts_games(tmp_path):
    screen = begun(tmp_path, "polish-kurnik", {"total 0": 900})
    quick(screen, 100, 20, 10)
    first = address(screen)
    screen.press("[data-do=rematch]")
    assert totals(screen) == [0, 0, 0] and "Polish" in screen.text("[data-role=rules]")
    assert screen.text("[data-role=dealer]") == "Dealer: <b>Jan</b>"
    screen.press("[data-do=players]")
    screen.press("[data-do=save]")
    assert screen.text("[data-role=wins]") == "Games won: Ola 1 <b>Jan</b> 0 Ewa 0"
    assert totals(visit(tmp_path, first)) == [1000, 20, 10]


def followed(folder, screen):
    screen.press("[data-do=share]")
    (link,) = screen.values("a[data-role=follow]", "href")
    return visit(folder, link.partition("?")[2], OTHER_PHONE)


def test_another_phone_follows_through_a_rematch_until_sharing_stops(tmp_path):
    keeper = begun(tmp_path, "polish-kurnik", {"total 0": 900})
    phone = followed(tmp_path, keeper)
    quick(keeper, 100, 20, 10)
    phone.send({"do": "ping"})
    assert totals(phone) == [1000, 20, 10]
    keeper.press("[data-do=rematch]")
    phone.send({"do": "ping"})
    assert totals(phone) == [0, 0, 0] and phone.has("[data-role=wins]")
    keeper.press("[data-do=share]")
    keeper.press("[data-do=unshare]")
    phone.send({"do": "ping"})
    assert "no longer shared" in phone.text()


def test_the_link_to_follow_has_the_servers_address_and_a_qr_code(tmp_path, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, "http://localhost:8866/")
    keeper = begun(tmp_path)
    keeper.press("[data-do=share]")
    (link,) = keeper.values("a[data-role=follow]", "href")
    assert link.startswith("http://localhost:8866/?") and keeper.has("svg.tk-qr")


def test_a_follower_can_change_nothing(tmp_path):
    keeper = begun(tmp_path)
    quick(keeper, 100, 20, 10)
    phone = followed(tmp_path, keeper)
    phone.press("[data-do=open]")
    assert set(phone.values("main [data-do]", "data-do")) == {"open", "print"}
    for event in ("delete", "undo", "unshare", "quick", "save", "rematch"):
        phone.send({"do": event, "value": "0"})
    assert totals(visit(tmp_path, address(keeper))) == totals(phone) == [100, 20, 10]
    assert "another browser" in visit(tmp_path, address(keeper), OTHER_PHONE).text()
    assert "no longer shared" in visit(tmp_path, "page=scorekeeper&follow=abc").text()


def test_with_no_server_one_line_says_how_to_follow(tmp_path):
    screen = Screen(App(tmp_path, Hosting(has_server=False)))
    screen.send({"do": "hello", "value": "page=scorekeeper", "learner": OTHER_PHONE})
    screen.press("[data-do=begin]")
    screen.press("[data-do=share]")
    assert screen.has("[data-role=needs-server]") and not screen.has("[data-role=follow]")


def test_a_finished_sheet_prints(tmp_path):
    screen = begun(tmp_path, "polish-kurnik", {"total 0": 900})
    quick(screen, 20, -110, 60)
    quick(screen, 100, 20, 10)
    screen.press("[data-do=print]")
    text = " ".join(
        pypdf.PdfReader(io.BytesIO(screen.downloaded())).pages[0].extract_text().split()
    )
    assert "Ola wins the game" in text and "<b>Jan</b>" in text and "1000 (+100)" in text


def test_the_page_asks_what_unclear_figures_are(tmp_path):
    screen = visit(tmp_path, "page=scorekeeper&rules=polish-kurnik")
    file = base64.b64encode(xlsx(game="Ola,Jan,Ewa\n120,30,20\n140,140,30")).decode()
    screen.send({"do": "import", "value": "game.xlsx", "file": file})
    assert "Running totals Ola 140, Jan 140, Ewa 30" in screen.text("[data-role=which-layout]")
    assert not visit(tmp_path, "page=scorekeeper").has("[data-sheet]")
    screen.press("[data-do=layout][data-value=scores]")
    assert totals(screen) == [260, 170, 50]
