import json
import shutil
from xml.etree import ElementTree

import pytest

from thousand.drawing import faces, skins
from thousand.engine.cards import DECK
from thousand.text.phrases import Problem

SKINS = skins.shipped_skins()
CLASSIC = json.loads((skins.FOLDER / "classic.json").read_text(encoding="utf-8"))


def test_four_skins_ship_and_no_two_share_a_face_or_a_back():
    assert list(SKINS) == ["classic", "four-colour", "large-index", "porcelain"]
    assert len({(skin.suits, skin.index, skin.paper) for skin in SKINS.values()}) == 4
    assert len({skin.back for skin in SKINS.values()}) == 4
    assert len({colour for _suit, colour in SKINS["four-colour"].suits}) == 4


@pytest.mark.parametrize("name", SKINS)
def test_every_card_has_its_rank_its_colour_and_its_coin(name):
    for card in DECK:
        markup = faces.face(card.rank, card.suit, points=11, skin=name)
        svg = ElementTree.fromstring(f"<svg>{faces.defs(markup)}{markup}</svg>")
        *ranks, coin = [text.text for text in svg.iter("text")]
        assert (set(ranks), coin) == ({card.rank}, "11")
        assert f"color:{getattr(SKINS[name].suits, card.suit)}" in markup
        known = {f"#{part.get('id')}" for part in svg.find("defs")}
        assert {use.get("href") for use in svg.iter("use")} <= known


@pytest.mark.parametrize("name", SKINS)
def test_the_index_and_the_coin_show_when_cards_overlap(name):
    """A small pile shows the left half of a card, and a hand 44 by 52 px of one 62 px wide."""
    index, (coin_x, coin_y) = SKINS[name].index, SKINS[name].coin_at
    assert index.at[0] + index.width / 2 <= 0
    assert index.pip_at[0] + 7.5 * index.pip_scale <= 0
    assert 50 + coin_x + 11.4 <= 100 * 44 / 62
    assert 70 + max(index.pip_at[1] + 7.5 * index.pip_scale, coin_y + 11.4) <= 100 * 52 / 62


def test_a_fifth_skin_is_only_a_file(tmp_path):
    shutil.copytree(skins.FOLDER, tmp_path, dirs_exist_ok=True)
    (tmp_path / "birch.json").write_text(json.dumps(CLASSIC | {"title": "Birch"}))
    found = skins.read_skins(tmp_path)
    assert list(found)[:2] == ["classic", "birch"]
    assert found["birch"].title == "Birch"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"suits": CLASSIC["suits"] | {"D": "#ff9900"}}, "#ff9900 is too hard to read"),
        ({"paper": "#333333"}, "too hard to read on #333333"),
        ({"trim": "gold"}, "“trim” cannot be"),
        ({"back": [{"path": 'M0 0"/><text>'}]}, "“back.1.path” cannot be"),
        ({"colour": 1}, "“colour” is not a name"),
        ({"format": 2}, "reads up to format 1"),
    ],
)
def test_a_bad_skin_is_refused_with_its_file_and_the_cause(tmp_path, changes, cause):
    (tmp_path / "mine.json").write_text(json.dumps(CLASSIC | changes))
    with pytest.raises(Problem, match=f"^mine.json: .*{cause}"):
        skins.read_skins(tmp_path)


def test_a_file_name_that_cannot_be_an_id_is_refused(tmp_path):
    (tmp_path / "my skin.json").write_text(json.dumps(CLASSIC))
    with pytest.raises(Problem, match="file name"):
        skins.read_skins(tmp_path)
