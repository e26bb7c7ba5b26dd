import unicodedata

import pytest

from thousand.parsing.names import folded, names_in, tidy


@pytest.mark.parametrize(
    "text",
    [
        "Ola, Jan; Ewa",
        "Ola\tJan\t\tEwa\t",
        "1. Ola\r\n\r\n2) Jan\r\n3. Ewa\r\n",
        "\ufeffOla,\u00a0Jan i Ewa",
    ],
)
def test_a_list_however_it_is_parted(text):
    assert names_in(text, 3) == ["Ola", "Jan", "Ewa"]


def test_the_number_expected_settles_what_parts_the_names():
    assert names_in("Nowak, Ewa; Lis, Jan", 2) == ["Nowak, Ewa", "Lis, Jan"]
    assert names_in("Ola, Jan i Ewa", 2) == ["Ola", "Jan i Ewa"]
    assert names_in("Anna Maria Lis", 3) == ["Anna Maria Lis"]


def test_one_name_in_its_several_forms():
    assert tidy(unicodedata.normalize("NFD", " Zoë\u00a0\u2009Żak\u200b")) == "Zoë Żak"
    assert folded("МАР’ЯНА") == folded("Марʼяна") == folded("Мар'я\u00adна")
    assert folded("Łucja") != folded("Lucja")
