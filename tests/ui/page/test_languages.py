import pytest

from tests.support.screen import visit

OTHER = "f" * 32


def language(screen):
    return screen.values(".tk-frame", "lang")[0]


def switch(screen, code):
    screen.press("[data-do=languages]")
    screen.press(f"[data-do=language][data-value={code}]")


@pytest.mark.parametrize(
    ("query", "browsers", "shown"),
    [
        ("", ["de-DE", "uk-UA", "ru"], "uk"),
        ("", ["de"], "en"),
        ("lang=pl", ["ru"], "pl"),
        ("lang=../x", ["ru"], "ru"),
        ("page=nowhere", ["PL"], "pl"),
    ],
)
def test_it_starts_in_the_browsers_language(tmp_path, query, browsers, shown):
    assert language(visit(tmp_path, query, languages=browsers)) == shown


def test_a_choice_is_remembered_for_that_learner_and_the_address_wins(tmp_path):
    switch(visit(tmp_path, languages=["ru"]), "uk")
    assert language(visit(tmp_path, "lang=pl", languages=["ru"])) == "pl"
    assert language(visit(tmp_path, languages=["ru"])) == "uk"
    assert language(visit(tmp_path, token=OTHER, languages=["ru"])) == "ru"


def test_a_choice_replaces_the_language_in_the_address(tmp_path):
    screen = visit(tmp_path, "page=course&lang=pl")
    switch(screen, "ru")
    assert screen.values(".tk-app", "data-address") == ["page=course&lang=ru"]
    screen.send({"do": "go", "value": "?page=practice"})
    screen.send({"do": "language", "value": "klingon"})
    assert language(screen) == "ru"


def test_each_language_is_offered_in_its_own_name(tmp_path):
    screen = visit(tmp_path, "lang=uk")
    screen.press("[data-do=languages]")
    names = [button.text for button in screen.page.select("[data-do=language]")]
    assert names == ["English", "Polski", "Русский", "Українська"]


def test_switching_keeps_what_is_not_saved(tmp_path):
    screen = visit(tmp_path, "page=practice&seed=1")
    screen.press("[data-do=hint]")
    screen.press("[data-do=hint]")
    before = str(screen.page.main)
    switch(screen, "ru")
    assert screen.values("[data-role=hint]", "data-step") == ["2"]
    switch(screen, "en")
    assert str(screen.page.main) == before
