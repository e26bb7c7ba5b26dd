"""On a phone: the way to get ready for a visit fits, and the agreement is saved as a file."""

from pypdf import PdfReader


def test_the_lesson_and_then_the_agreement(phone_at, tmp_path):
    tab = phone_at("page=compare&rules=russian-common,ukrainian-lviv&view=visit")
    for step in ("[data-role=lesson]", "[data-role=way-back]"):
        tab.settle()
        tab.check_fit()
        tab.check_accessibility()
        tab.press(step)
    tab.press("[data-role=agreement]")
    tab.press("[data-value='second uk']")
    with tab.page.expect_download() as download:
        tab.press("[data-do=print]")
    assert download.value.suggested_filename == "thousand-agreement-en-uk.pdf"
    download.value.save_as(tmp_path / "saved.pdf")
    (page,) = PdfReader(tmp_path / "saved.pdf").pages
    assert "Бочка" in page.extract_text()
    tab.check_fit()
    tab.check_accessibility()
    assert tab.errors == tab.outside == []
