import re
import textwrap
from contextlib import suppress

import pytest

import explorer
from explorer import LexiscopeError
from explorer.sources import decoding
from tests.documents import epub, pdf
from tests.texts import topic_text

STORY = [topic_text(6, seed).replace("\n", " ").strip() for seed in range(3)]
HEADER = "A note from the publisher.\n\n*** START OF THE PROJECT GUTENBERG EBOOK THE\nMILL ***\n\n"
LICENCE = (
    "\n\nEnd of Project Gutenberg's The Mill\n\n*** END OF THE PROJECT GUTENBERG EBOOK ***\n\n" + "Terms.\n\n" * 50
)


@pytest.fixture
def read(write):
    return lambda content, name, **settings: explorer.load_corpus(write(content, name), **settings)


def words(corpus):
    return [" ".join(sentence) for sentence in corpus]


@pytest.mark.parametrize("version", [2, 3])
def test_an_epub_is_read_in_reading_order_with_the_chapters_of_its_contents(read, corpus_of, version):
    pages = {
        "z cover.html": "<img src='a.png'/>",
        "m.html": f"<h1>Dawn</h1><p>{STORY[0]}</p><h1><a id='noon'/>Noon</h1><p>{STORY[1]}</p>",
        "a.html": f"<h1>Dusk</h1><p>{STORY[2]}</p>",
    }
    contents = [("z%20cover.html", "Cover"), ("m.html", "Dawn"), ("m.html#noon", "Noon"), ("a.html", "Dusk")]
    corpus = read(epub(pages, contents, version), "a.epub")
    assert list(corpus) == list(corpus_of(f"Dawn\n{STORY[0]}\nNoon\n{STORY[1]}\nDusk\n{STORY[2]}"))
    assert [each.metadata["heading"] for each in corpus.documents] == ["Dawn", "Noon", "Dusk"]
    assert (corpus.document_offsets.tolist(), corpus.warnings) == ([0, 7, 14, 21], ())
    assert read(epub(pages, contents, version), "a.epub", tokenizer="whitespace").sentence(0) == ["Dawn"]


def test_a_locked_epub_is_refused(read):
    lock = {"META-INF/encryption.xml": "<encryption><CipherReference URI='book/a.html'/></encryption>"}
    with pytest.raises(LexiscopeError, match="DRM"):
        read(epub({"a.html": "<p>Scrambled</p>"}, **lock), "a.epub")


@pytest.mark.parametrize("piece", [1 << 18, 300])
def test_project_gutenbergs_wrapping_is_left_out_with_a_note(corpus_of, monkeypatch, piece):
    monkeypatch.setattr(decoding, "PIECE", piece)
    books = [HEADER + story + LICENCE for story in (f"Produced by a volunteer\n\n{STORY[0]}", *STORY[1:])]
    corpus = corpus_of("".join(books))
    assert list(corpus) == list(corpus_of("\n".join(STORY)))
    assert "Project Gutenberg's header and licence were left out" in str(corpus.warnings[0])


@pytest.mark.parametrize("lines", [1, 9000])
def test_a_text_after_the_licence_is_kept(corpus_of, lines):
    corpus = corpus_of(f"{HEADER}One.{LICENCE}Write to hear about new eBooks.\n" + "Two words.\n" * lines)
    assert (corpus.sentences, "terms" in corpus.vocabulary.types) == (1 + lines, False)


SRT = """1
00:00:01,000 --> 00:00:03,500
{\\an8}<i>The bridge is shut,</i>
so we go

2
00:00:04,000 --> 00:00:06,000
by boat.

3
00:00:07,000 --> 00:00:08,000
<font color="red">42</font>
"""
VTT = """WEBVTT - a title

NOTE no one says this

opening
00:01.000 --> 00:03.500 align:start
<v Ann>The bridge is shut,</v> so we go

00:04.000 --> 00:06.000
by&nbsp;boat.

00:07.000 --> 00:08.000
42
"""


@pytest.mark.parametrize(("content", "name"), [(SRT, "a.srt"), (VTT, "a.vtt"), (SRT.encode("utf-16"), "a.txt")])
def test_subtitles_give_what_is_said(read, content, name):
    assert words(read(content, name)) == ["the bridge is shut so we go by boat", "42"]


def test_automatic_captions_give_each_line_once(read):
    cues = ["we<00:01.200><c> go</c>", "we go", "we go\nby<00:02.200><c> boat</c>", "by boat"]
    captions = "WEBVTT\n\n" + "".join(f"00:01.000 --> 00:02.000\n{cue}\n\n" for cue in cues)
    assert words(read(captions, "a.vtt")) == ["we go", "by boat"]


def test_a_pdf_loses_its_headers_and_page_numbers_and_keeps_its_sentences(read):
    pages = [
        [
            "Notes on the Mill 7",
            "The miller said that the wheel had turned in the wrong di-",
            "rection, and that its water-",
            "1",
        ],
        ["Notes on the Mill 8", "driven saw had been sold to a neighbour of the late Mr.", "Hale.", "- 2 -"],
        [
            "Notes on the Mill 9",
            "A Second Part",
            "No water-driven saw was left in the valley after that.",
            "Page 3 of 3",
        ],
    ]
    corpus = read(pdf(pages), "a.pdf")
    assert words(corpus) == [
        "the miller said that the wheel had turned in the wrong direction and that its water-driven saw had been sold "
        "to a neighbour of the late mr hale",
        "a second part",
        "no water-driven saw was left in the valley after that",
    ]
    assert "left out: Notes on the Mill 7." in str(corpus.warnings[0])


def test_chapters_that_each_begin_a_page_are_no_running_header(read):
    corpus = read(pdf([[f"Chapter {n}", *textwrap.wrap(story, 70)] for n, story in enumerate(STORY, 1)]), "a.pdf")
    assert ([each.metadata["chapter"] for each in corpus.documents], corpus.warnings) == (["1", "2", "3"], ())


def test_a_hyphen_at_a_lines_end_is_settled_by_the_rest_of_the_text(write, tmp_path):
    write("She had ex-\npected a to-\nday for the sea-\nside mill-\nwheel of Anglo-\nSaxon years 1990-\n91.", "a.txt")
    write("To-day the seaside has a mill, and the sea has a wheel on one side.", "b.txt")
    corpus = explorer.load_corpus(tmp_path, layout="prose")
    assert words(corpus)[0] == "she had expected a to-day for the seaside mill-wheel of anglo-saxon years 1990-91"
    assert corpus.original(0).startswith("She had expected a to‐day for the seaside")
    assert explorer.passages(corpus, "expected").passages[0].word == "expected"


def test_fenced_prose_is_the_text_where_the_file_has_nothing_else(read):
    corpus = read("# Spring\n\n```\nThe willows are green.\n```\n", "a.md")
    assert (words(corpus), corpus.warnings) == (["spring", "the willows are green"], ())


@pytest.mark.parametrize(
    ("content", "name", "said"),
    [
        ("Run it.\n\n~~~\nprint the willows\n~~~\n", "a.md", "72% of “a.md” was left out.*fences"),
        ("<html><p>Run it.<nav>The willows are green", "a.html", "75% of “a.html” was left out.*menus"),
        ('{\n"a": [{"text": "Run it."}], "b": [{"text": "No."}]}', "a.json", "“a”.*own: b"),
        ("text,answer\nRun it now.,It was run twice on each working day.", "a.csv", "“text”.*another: answer"),
    ],
)
def test_a_real_share_that_is_left_out_gets_a_note(read, content, name, said):
    corpus = read(content, name)
    assert corpus.sentences == 1
    assert re.search(said, str(corpus.warnings[0]))


def test_a_link_to_a_folder_is_named(write, tmp_path, tmp_path_factory):
    write("Run it.", "a.txt")
    with suppress(OSError):
        (tmp_path / "more").symlink_to(tmp_path_factory.mktemp("more"))
    if not (tmp_path / "more").is_symlink():
        pytest.skip("this user can't make links")
    assert "“more” is a link" in str(explorer.load_corpus(tmp_path).warnings[0])


def test_a_chapter_that_both_the_contents_and_its_page_name_is_found_once(read):
    pages = {f"{n}.html": f"<h1>Chapter {n}</h1><p>{STORY[n % 3]}</p>" for n in range(1, 7)}
    corpus = read(epub(pages, [(f"{n}.html", f"Chapter {n}") for n in range(1, 7)]), "a.epub")
    assert [each.metadata["chapter"] for each in corpus.documents] == list("123456")


def test_chapters_under_one_heading_are_found_beside_a_preface_and_a_colophon(read):
    chapters = "".join(f"## {name}\n\n{story}\n\n" for name, story in zip(("Dawn", "Noon", "Dusk"), STORY, strict=True))
    corpus = read(f"# Preface\n\nRead on.\n\n# The Mill\n\n{chapters}# Colophon\n\nSet in type.", "a.md")
    assert [each.metadata.get("heading") for each in corpus.documents] == [None, "Dawn", "Noon", "Dusk"]


def test_the_printed_page_numbers_of_an_epub_are_left_out(read):
    page = "<p>newly <span epub:type='pagebreak'>209</span>fallen <span epub:type='pagebreak'/>snow, 12 inches</p>"
    assert words(read(epub({"a.html": page}), "a.epub")) == ["newly fallen snow 12 inches"]


def test_gutenbergs_old_small_print_is_left_out(corpus_of):
    header = "Terms.\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\n"
    assert list(corpus_of(header + STORY[0])) == list(corpus_of(STORY[0]))


@pytest.mark.parametrize(
    "content",
    [
        "1\n00:00:01,000 --> 00:00:02,000\nAsk Mr.\n \n2\n00:00:03,000 --> 00:00:04,000\nLee.\\NThanks.\n",
        "WEBVTT\n\n3f2a/1\n0:0:1.0 --> 0:0:2.50\nAsk Mr. Lee.\n\n3f2a/2\n0:0:3.0 --> 0:0:4.50\nThanks.\n",
        "0:00:01.000,0:00:02.000\nAsk Mr. Lee.\n\n0:00:02.000,0:00:03.000\nThanks.\n",
    ],
)
def test_subtitles_are_read_as_other_programs_write_them(read, content):
    assert words(read(content, "a.txt")) == ["ask mr lee", "thanks"]


def test_posts_of_like_length_are_not_taken_for_wrapped_prose(read):
    posts = [f"Good news. {' '.join(['we won'] * (11 + n % 8))} #team" for n in range(80)]
    assert read("\n".join(posts), "a.txt").settings.layout == "lines"


def test_prose_with_verse_between_its_paragraphs_is_taken_as_wrapped(read):
    paragraph = textwrap.fill("A man of straw is proof against eggs and " * 8 + "cats.", 70)
    verse = "\n".join(["  Consigned by way of admonition,"] * 6)
    assert read(f"{paragraph}\n\n{verse}\n\n" * 20, "a.txt").settings.layout == "prose"
