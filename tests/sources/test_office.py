import io

import openpyxl
import pytest

import explorer
from explorer import LexiscopeError
from tests.documents import excel, members_of, word, zipped

PARAGRAPHS = ["The tide turns at six.", "Bring the small lamp."]
SENTENCES = [["the", "tide", "turns", "at", "six"], ["bring", "the", "small", "lamp"]]
LINK = (
    '<Relationship Id="x" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}" Target="{}"/>'
)


def changed(data, old, new):
    """In the names of a zip's members, and in what they hold."""
    members = members_of(data)
    assert any(old in name or old.encode() in own for name, own in members.items())
    return zipped({name.replace(old, new): own.replace(old.encode(), new.encode()) for name, own in members.items()})


def linked(data, kind, target):
    members = members_of(data)
    listing = "word/_rels/document.xml.rels"
    members[listing] = members[listing].replace(b"</Rel", LINK.format(kind, target).encode() + b"</Rel")
    return members


@pytest.mark.parametrize(
    "data",
    [
        changed(word(PARAGRAPHS), "document.xml", "document2.xml"),
        zipped(linked(word(PARAGRAPHS), "image", "../NULL")),
        changed(
            word(PARAGRAPHS),
            "schemas.openxmlformats.org/wordprocessingml/2006/main",
            "purl.oclc.org/ooxml/wordprocessingml/main",
        ),
    ],
    ids=["from Word Online", "with a lost picture", "strict"],
)
def test_a_document_that_word_opens_is_read(write, data):
    corpus = explorer.load_corpus(write(data, "a.docx"))
    assert (list(corpus), corpus.warnings) == (SENTENCES, ())


def test_long_footnotes_are_not_left_out_silently(write):
    members = linked(word(PARAGRAPHS), "footnotes", "notes.xml")
    members["word/notes.xml"] = members["word/document.xml"]
    corpus = explorer.load_corpus(write(zipped(members), "a.docx"))
    assert list(corpus) == SENTENCES
    assert "% of “a.docx” was left out, because it isn't running text: footnotes" in str(corpus.warnings[0])


def formatted(rows, number_format):
    book = openpyxl.Workbook()
    for number, row in enumerate(rows, 3):  # the table begins at B3
        for place, value in enumerate(row, 2):
            book.active.cell(number, place, value).number_format = number_format if place == 3 else "General"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_a_workbook_with_an_empty_fill_is_read(write):
    data = changed(excel([["text"], *([each] for each in PARAGRAPHS)]), "<fill><patternFill/></fill>", "<fill/>")
    assert list(explorer.load_corpus(write(data, "a.xlsx"))) == SENTENCES


def test_a_date_in_a_format_of_chinese_excel_is_a_date(write):
    data = formatted([["text", "date"], *([each, 45293] for each in PARAGRAPHS)], "mm-dd-yy")
    corpus = explorer.load_corpus(write(changed(data, 'numFmtId="14"', 'numFmtId="31"'), "a.xlsx"))
    assert corpus.documents[0].metadata == {"date": "2024-01-02"}


def test_an_id_keeps_the_zeros_that_its_cell_shows(write):
    data = formatted([["order", "item"], [1, 7], [1, 1234], [2, "A"]], "000")
    assert list(explorer.load_corpus(write(data, "a.xlsx"))) == [["007", "1234"], ["A"]]


def test_a_web_page_that_is_named_as_a_workbook_is_a_table(write):
    rows = "".join(f"<tr><td>{year}<td><b>{text}</b></tr>" for year, text in enumerate(PARAGRAPHS, 2001))
    corpus = explorer.load_corpus(write(f"<table><tr><th>year<th>text</tr>{rows}</table>", "a.xls"))
    assert (list(corpus), corpus.documents[1].metadata) == (SENTENCES, {"year": "2002"})


def test_a_sheet_with_too_many_rows_and_columns_in_use_is_refused_without_calling_the_file_damaged(write):
    book = openpyxl.Workbook()
    for place in range(1, 10_100):
        book.active.cell(place, place, "stray")
    book.save(buffer := io.BytesIO())
    with pytest.raises(LexiscopeError, match=r"limit.*Save its table as CSV"):
        explorer.load_corpus(write(buffer.getvalue(), "a.xlsx"))
