import pytest

import explorer
from explorer.sources.prose.chapters import value_of

BODY = "The whale swam past the ship, and the crew watched it go. " * 6


def book(headings, body=BODY, front=""):
    return front + "".join(f"\n\n{heading}\n\n{body}" for heading in headings)


def chapters(corpus):
    return [document.metadata.get("chapter") for document in corpus.documents]


@pytest.mark.parametrize(
    ("numeral", "value"),
    [
        ("12", 12),
        ("１２", 12),
        ("XLIV", 44),
        ("Twenty-One", 21),
        ("TEN", 10),
        ("十二", 12),
        ("一百一", 101),
        ("一〇五", 105),
    ],
)
def test_a_numeral_is_read_however_it_is_written(numeral, value):
    assert value_of(numeral) == value


@pytest.mark.parametrize(
    "headings",
    [
        ["CHAPTER XI", "CHAPTER XII. The Chase", "CHAPTER XIII"],
        ["Chapter Eleven", "Chapter Twelve: Whales", "Chapter Thirteen"],
        ["第十一回　宴桃园", "  第十二回 张翼德怒鞭督邮", "第十三回"],
        ["第11章 开始", "第12章中间", "第13章 结束"],
    ],
)
def test_chapters_become_documents_with_their_numbers(corpus_of, headings):
    assert chapters(corpus_of(book(headings))) == ["11", "12", "13"]


@pytest.mark.parametrize("entry", ["CHAPTER {}", "CHAPTER {}\n\nIn which a whale is seen far away, and lost again"])
def test_a_table_of_contents_makes_no_chapters(corpus_of, entry):
    contents = "Contents\n\n" + "\n\n".join(entry.format(number) for number in (1, 2, 3))
    corpus = corpus_of(book(["CHAPTER 1", "CHAPTER 2", "CHAPTER 3"], front=contents))
    assert chapters(corpus) == [None, "1", "2", "3"]
    assert corpus.original(corpus.document_offsets[1] + 1).startswith("The whale")
    assert chapters(corpus_of(contents + "\n\n" + 5 * BODY)) == [None]


def test_mentions_and_running_headers_make_no_chapters(corpus_of):
    headings = [
        "CHAPTER 1",
        "CHAPTER 1",
        "CHAPTER 2",
        "Chapter 9",
        "CHAPTER 3",
        "Chapter 4 of the law says so",
        "Epilogue",
    ]
    assert chapters(corpus_of(book(headings))) == ["1", "2", "3", None]


def test_volumes_that_count_from_one_again_are_numbered_through(corpus_of):
    assert chapters(corpus_of(book(["CHAPTER I", "CHAPTER II"] * 2, 4 * BODY))) == ["1", "2", "3", "4"]


def test_a_law_quoted_in_a_long_text_makes_no_chapters(corpus_of):
    assert chapters(corpus_of(book(["第一章 总则", "第二章 附则"], 3 * BODY) + "\n" + 200 * BODY)) == [None]


@pytest.mark.parametrize("headings", [["1", "2", "3"], ["   I.", "   II.", "   III."], ["一", "二", "三"]])
def test_bare_numbers_head_chapters_but_not_pages(corpus_of, headings):
    assert chapters(corpus_of(book(headings, 20 * BODY).replace("\n", "\r\n"))) == ["1", "2", "3"]
    assert chapters(corpus_of(book(headings, 8 * BODY))) == [None]


def test_bare_numbers_give_way_to_worded_headings_and_must_count(corpus_of):
    assert chapters(corpus_of(book(["CHAPTER 7", "1", "2", "3", "CHAPTER 8", "4"], 20 * BODY))) == ["7", "8"]
    assert chapters(corpus_of(book(["3", "40", "125"], 20 * BODY))) == [None]


def test_a_number_that_ends_a_wrapped_paragraph_stays_in_its_sentence(corpus_of):
    corpus = corpus_of("They counted the crew and it came to\n12\n\nThe whale swam.", layout="prose")
    assert corpus.sentence(0)[-3:] == ["came", "to", "12"]


def test_markdown_is_divided_at_its_highest_repeated_heading(write):
    text = book(["## Sea", "### Calm", "## *Land* ho"], front="# My book\n\n```\n## code\n```")
    corpus = explorer.load_corpus(write(text, "book.md"), punctuation="keep")
    assert [document.metadata.get("heading") for document in corpus.documents] == [None, "Sea", "Land ho"]
    assert "#" not in corpus.vocabulary.types


def test_chapters_change_no_token_and_can_be_turned_off(corpus_of):
    text = book(["CHAPTER 1", "CHAPTER 2"]).replace("\n", "\r\n")
    divided, whole = corpus_of(text), corpus_of(text, chapters=False)
    assert (chapters(divided), chapters(whole)) == (["1", "2"], [None])
    assert list(divided) == list(whole)


def test_passages_name_the_chapter_and_groups_can_be_ranges_of_chapters(corpus_of):
    corpus = corpus_of(book(["CHAPTER I", "CHAPTER II", "CHAPTER III"]) + "A squid rose.")
    assert explorer.passages(corpus, "squid").passages[0].document == "CHAPTER III"
    assert explorer.trend(corpus, "whale", "chapter", ["1..2", ">2"]).counts.tolist() == [[12, 6]]


def test_subfolders_become_a_column(tmp_path):
    for name in ("early/a.txt", "late/more/b.txt", "c.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(BODY)
    folders = lambda text: [each.metadata.get("folder") for each in explorer.load_corpus(text).documents]  # noqa: E731
    assert folders(tmp_path) == [None, "early", "late/more"]
    assert folders([tmp_path / "early", tmp_path / "late"]) == ["early", "late/more"]


@pytest.mark.parametrize(
    "heading",
    [
        "【第{}章 出海】",
        "第二卷 远航 第{}章 出海",
        "☆、第{}章",
        "第{}节 出海",
        "卷{}",
        "CHAP. {}.",
        "*** Chapter {} ***",
        "Book One, Chapter {}",
        "Kapitel {}",
        "LETTER {}",
        "({})",
        "{}",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_common_headings_begin_chapters(corpus_of, heading, gap):
    text = "".join(heading.format(number) + gap + 4 * (BODY + gap) for number in (1, 2, 3))
    assert chapters(corpus_of(text)) == ["1", "2", "3"]


def test_ordinals_and_numbered_titles_begin_chapters(corpus_of):
    assert chapters(corpus_of(book(["Chapter the First", "Chapter the Second"]))) == ["1", "2"]
    assert chapters(corpus_of(book(["I. The Quay", "II. At Sea", "III. Home"], 20 * BODY))) == ["1", "2", "3"]
    assert chapters(corpus_of(book(["1. Buy rope", "2. Hire a crew", "3. Sail"]))) == [None]


def test_page_numbers_that_interrupt_sentences_make_no_chapters(corpus_of):
    assert chapters(corpus_of(book(["1", "2", "3"], 4 * (BODY + "\n") + "And then the"))) == [None]


def test_parts_give_way_to_the_chapters_in_them(corpus_of):
    headings = ["PART I", "CHAPTER 1", "CHAPTER 2", "PART II", "CHAPTER 3", "PART III", "CHAPTER 4"]
    assert chapters(corpus_of(book(headings, 4 * BODY))) == [None, "1", "2", "3", "4"]
