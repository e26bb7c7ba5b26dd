import pytest
from babel.messages import Catalog, pofile

from scripts import check_translations
from thousand.text import words

SHIPPED = words.languages()[1:]

BID = "## Bid 100 with A♥\n\n{who} holds the [talon](#talon)."
GOOD = "## Licytuj 100 z A♥\n\n{who:gen} ma [musik](#talon)."
POINTS, FORMS = ("{n} point", "{n} points"), ("{n} punkt", "{n} punkty", "{n} punktów")


def test_every_language_has_a_catalogue_and_a_name():
    assert {"ru", "pl", "uk"} <= set(SHIPPED)
    assert set(words.LANGUAGE_NAMES) == set(words.languages())


@pytest.mark.parametrize("language", SHIPPED)
def test_nothing_is_missing_stale_or_mismatched(language):
    faults = check_translations.report(language)
    assert not faults, f"{len(faults)} faults; run scripts/check_translations.py {language}"


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.setattr(words, "LOCALE", tmp_path)

    def report(entries, flags=()):
        template, polish = Catalog(), Catalog(locale="pl")
        for english in (BID, POINTS):
            template.add(english)
        for english, text in entries.items():
            polish.add(english, text, flags=flags if english == BID else ())
        for name, catalogue in (("thousand.pot", template), ("pl.po", polish)):
            with (tmp_path / name).open("wb") as file:
                pofile.write_po(file, catalogue)
        return [line.rpartition(": ")[2] for line in check_translations.report("pl")]

    return report


def test_the_checker_passes_a_sound_catalogue(check):
    assert check({BID: GOOD, POINTS: FORMS}) == []
    assert not check_translations.main(["pl"])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({BID: ""}, "it is not translated"),
        ({POINTS: (*FORMS[:2], "")}, "it is not translated"),
        ({"Old": "Stary"}, "it is no longer used"),
        ({BID: GOOD.replace("who", "kto")}, "its gaps differ"),
        ({BID: GOOD.replace(":gen", ":voc")}, "its gaps differ"),
        ({POINTS: ("punkt", *FORMS[1:])}, "its gaps differ"),
        ({BID: GOOD.replace("}", "")}, "its braces do not match"),
        ({BID: GOOD.replace("A♥", "A♠")}, "its cards differ"),
        ({BID: GOOD.replace("100", "110")}, "its numbers differ"),
        ({BID: GOOD.replace("#talon", "#musik")}, "its links differ"),
        ({BID: GOOD.removeprefix("## ")}, "its headings, lists or tables differ"),
    ],
)
def test_the_checker_catches_each_fault(check, changes, fault):
    assert check({BID: GOOD, POINTS: FORMS} | changes) == [fault]
    assert check_translations.main(["pl"])


def test_the_checker_catches_a_missing_or_stale_entry(check):
    assert check({BID: GOOD}) == ["it is missing"]
    stale = check({BID: GOOD, POINTS: FORMS}, flags=["fuzzy"])
    assert stale == ["the English has changed since it was translated"]
