"""Exported chats, bibliographies and wikis."""

import json

import pytest

import explorer
from explorer import LexiscopeError

SAID = [["the", "tide", "is", "in"], ["bring", "oars"], ["we", "row", "at", "noon"]]


@pytest.fixture
def read(write):
    return lambda content, name="export.txt", **settings: explorer.load_corpus(write(content, name), **settings)


def column(corpus, name):
    return [document.metadata[name] for document in corpus.documents]


@pytest.mark.parametrize(
    "beginning",
    [
        "25/03/2022, 08:05 - {}: ",
        "3/25/22, 8:05\u202fPM - {}: ",
        "[25.03.22, 08:05:59] {}: ",
        "25/03/2022 à 08:05 - {} : ",
        "25/3/22, 8:05 p. m. - {}: ",
        "25.3.2022 klo 8.05 - {}: ",
        "2022/3/25 下午8:05 - {}: ",
        "[08:05, 25/03/2022] {}: ",
        "2022-03-25 8:05:59 {}(1234567)\n",
        "{} 2022-03-25 08:05:59\n",
        "{} (2022-03-25 08:05:59):",
        "{}, [25.03.2022 08:05]\n",
        "[3/25/2022 8:05 AM] {}\n",
        "2022-03-25 08:05 <{}> ",
        "{}\n2022年03月25日 08:05\n",
        "2022-03-25 08:05:59 From {} to Everyone:\n\t",
    ],
)
def test_a_chat_is_a_table_of_messages(read, beginning):
    messages = [("Ann", "The tide is in.\nBring oars."), ("Bo", "<Medien ausgeschlossen>"), ("Bo", "We row at noon")]
    corpus = read("".join(f"{beginning.format(sender)}{text}\n" for sender, text in messages))
    assert list(corpus) == SAID
    assert column(corpus, "sender") == ["Ann", "Bo"]
    assert column(corpus, "date") == ["2022-03-25", "2022-03-25"]
    assert "without words were left out" in str(corpus.warnings[0])


@pytest.mark.parametrize(
    "beginning",
    [
        "08:05:59\t From  {} : ",
        "08:05:59\t From  {}  to  Cy(Privately) : ",
        "08:05:59 From {} To Everyone:\n\t",
        "00:05:59\t{}:\t",
        "[{}] 08:05:59\n",
        "{} (05:59):\n",
    ],
)
def test_a_meetings_chat_or_transcript_gives_what_each_said(read, beginning):
    messages = [("Ann Lee", "The tide is in"), ("Bo", "Bring oars"), ("Ann Lee", "We row at noon")]
    corpus = read("".join(f"{beginning.format(sender)}{text}\n" for sender, text in messages))
    assert list(corpus) == SAID
    assert column(corpus, "sender") == ["Ann Lee", "Bo", "Ann Lee"]


@pytest.mark.parametrize(
    "line",
    ["2022-03-25 08:05:0{} INFO the pump started", "Title: Tides {}\nAbstract: It ebbs.", "0:0{0}\nwe row {0} miles"],
)
def test_fields_of_an_unknown_form_are_not_read_in_silence(read, line):
    corpus = read("\n".join(line.format(number) for number in range(3)))
    assert "Save it as a table" in str(corpus.warnings[0])


def test_a_chats_notices_are_left_out(read):
    lines = ["Ann created this group", "Ann: The tide is in", "Bo joined", "Bo: Bring oars"]
    assert list(read("".join(f"25/03/2022, 08:05 - {line}\n" for line in lines))) == SAID[:2]


def test_splitting_at_whitespace_keeps_the_times_out_too(read):
    chat = "25/03/2022, 08:05 - Ann: Row on!\n25/03/2022, 08:06 - Bo: Yes\n"
    assert list(read(chat, tokenizer="whitespace")) == [["Row", "on!"], ["Yes"]]


TELEGRAM = {"type": "message", "date": "2022-03-25T08:05:00", "from": "Ann", "from_id": "user1"}


@pytest.mark.parametrize(
    "export",
    [
        {"name": "Crew", "messages": [TELEGRAM | {"text": ["The ", {"type": "bold", "text": "tide"}, " is in"]}]},
        [{"user": "Ann", "ts": "1648195500.000200", "text": "<@U01AB> The <https://a.example|tide> is in :wave:"}],
        {"messages": [{"sender_name": "Ann", "timestamp_ms": 1648195500000, "content": "The tide is in"}]},
    ],
    ids=["Telegram", "Slack", "Messenger"],
)
def test_a_chat_in_json_gives_what_was_said(read, export):
    corpus = read(json.dumps(export, indent=1), "export.json")
    assert list(corpus) == SAID[:1]
    assert column(corpus, "date") == ["2022-03-25"]
    assert column(corpus, "sender") == ["Ann"]


@pytest.mark.parametrize(
    "record",
    [
        "TY  - JOUR\nAU  - Lee, A\nTI  - {title}\nAB  - The tide\nis in.\nPY  - {year}///\nER  - \n",
        "PMID- 17\nDP  - {year} Mar\nTI  - {title}\nAB  - The tide\n      is in.\nFAU - Lee, A\n",
        "FN Clarivate\nVR 1.0\nPT J\nAU Lee, A\nTI {title}\nAB The tide\n   is in.\nCR Wu, 1999\nPY {year}\nER\n",
        "%0 Journal Article\n%A Lee, A\n%T {title}\n%D {year}\n%X The tide is in.\n",
        "RT Journal Article\nA1 Lee, A\nT1 {title}\nYR {year}\nAB The tide is in.\n",
        "Title-题名: {title}\nAuthor-作者: Lee, A\nSummary-摘要: The tide is in.\nPubTime-发表时间: {year}-03-01\n",
        "{{Reference Type}}: Book\n{{Title}}: {title}\n{{Author}}: Lee, A;\n{{Author Address}}: Hull\n"
        "{{Year}}: {year}\n{{Abstract}}: The tide is in.\n{{ISBN/ISSN}}: 1234\n",
        '@article{{a1,\n author = "Lee, A",\n title = {{{{{title}}}}},\n year = {year},\n'
        " abstract = {{The \\emph{{tide}}\n is in.}}\n}}\n",
    ],
    ids=["RIS", "PubMed", "Web of Science", "EndNote", "RefWorks", "CNKI", "NoteExpress", "BibTeX"],
)
def test_bibliographic_records_are_a_table_of_abstracts(read, record):
    corpus = read(record.format(title="Ebb", year=2019) + "\n" + record.format(title="Flood", year=2021))
    assert list(corpus) == 2 * SAID[:1]
    assert [document.name for document in corpus.documents] == ["Ebb", "Flood"]
    assert column(corpus, "year") == ["2019", "2021"]
    assert column(corpus, "authors") == ["Lee, A", "Lee, A"]


def test_records_without_abstracts_give_their_titles_with_accents(read):
    corpus = read("@book{a,\n title = {The caf\\'{e} of Z{\\\"u}rich, at dusk},\n year = 1990\n}\n", "a.bib")
    assert list(corpus) == [["the", "café", "of", "zürich", "at", "dusk"]]


def test_wikiextractors_articles_are_documents_with_their_titles(read):
    article = '<doc id="{}" url="https://a.example/?curid=1" title="{}">\n{}\n\n</doc>\n'
    corpus = read(article.format(1, "Ebb &amp; flow", "The tide is in.") + article.format(2, "Oar", "Bring oars."))
    assert list(corpus) == SAID[:2]
    assert [document.name for document in corpus.documents] == ["Ebb & flow", "Oar"]


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ('<?xml version="1.0"?>\n<xml><records><record>Tides</record></records></xml>', "as RIS"),
        ("Scopus\nEXPORT DATE: 1 May 2020\n\nLee A.\nTides\n", "as RIS"),
        ('<html><div class="page_wrap"><div class="history">08:05 Ann</div></div></html>', "is a chat"),
        ("<mediawiki><page><text>[[Tide]]</text></page></mediawiki>", "WikiExtractor"),
    ],
)
def test_an_export_that_cannot_be_read_is_named_with_how_to_save_it(read, content, advice):
    with pytest.raises(LexiscopeError, match=advice):
        read(content)


@pytest.mark.parametrize(
    "text",
    [
        "12:15 And he said: row on.\n12:16 And they said: we will.\n",
        "We met on 25/03/2022 at 08:05.\nWe left on 26/03/2022 at 09:00.\n",
        "We met on 25/03/2022 at 08:05\nWe left on 26/03/2022 at 09:00\n",
        "".join(f"2022-03-0{day} 08:05 Day {day}\nWe row.\n" for day in (1, 2, 3)),
        "2022-03-01 08:05 At the lake\nWe row.\n\n2022-03-02 09:15 Going home\nIt rains.\n",
        "Soup 4.50\nWith bread.\nFish 12.00\nCaught today.\n",
        "".join(f"2022-03-01 08:05 - {entry}\n" for entry in ("Up", "Note: buy oars", "Rain", "Lunch: fish", "Home")),
        "RT Ann says hello\nAB is a blood group\nwe row\nwe steer\n",
    ],
)
def test_prose_with_times_or_capitals_stays_prose(read, text):
    assert list(read(text)) == list(read(text, layout="lines"))
