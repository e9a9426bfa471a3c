"""Note marks, tags and other marks that stand among the words of a text."""

import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import explorer
from tests.documents import epub


@pytest.fixture
def read(write):
    def read(content, name="text.txt", **settings):
        return [" ".join(sentence) for sentence in explorer.load_corpus(write(content, name), **settings)]

    return read


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def raised(text):
    return run(text, '<w:vertAlign w:val="superscript"/>')


def word_file(*runs):
    document = docx.Document()
    document.styles["Strong"].font.superscript = True
    document.styles["Emphasis"].font.hidden = True
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{''.join(runs)}</w:p>"))
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    "mark",
    [
        "<sup>7</sup>",
        "<sup>7, 9–11</sup>",
        "<sup>[citation needed]</sup>",
        "<sup><a href='notes.html'>7</a>,<a href='notes.html'>8</a></sup>",
        "<a href='#fn7'><sup>b</sup></a>",
        "<a role='doc-noteref'>7</a>",
        "<a href='#_ftn7'><span>[7]</span></a>",
        "<span style='vertical-align: super'>7</span>",
        "⁷",
    ],
)
def test_note_marks_are_left_out_of_pages_and_books(read, mark):
    page = f"<html><body><p>The tide{mark} turned.{mark} Boats left in 1850{mark}.</p></body></html>"
    assert read(page, "a.html") == ["the tide turned", "boats left in 1850"]
    assert read(epub({"a.html": page}), "a.epub") == ["the tide turned", "boats left in 1850"]


def test_exponents_ordinals_and_ordinary_links_stay(read):
    page = "<p>On the 2<sup>nd</sup>, 5 km<sup>2</sup> of <sup>14</sup>C, x<sup>3</sup> in <a href='#part4'>4</a></p>"
    assert read(page, "a.html") == ["on the 2nd 5 km2 of 14c x3 in 4"]


def test_note_marks_are_left_out_of_word_files(read):
    styled = run("5", '<w:rStyle w:val="Strong"/>')
    data = word_file(run("The tide"), raised("1"), raised(",2"), run(" turned."), styled, run(" Ten m"), raised("2"))
    assert read(data, "a.docx") == ["the tide turned", "ten m2"]


def test_hidden_text_is_left_out_and_a_page_break_parts_words(read):
    hidden = run("draft ", "<w:vanish/>") + run("answer ", '<w:rStyle w:val="Emphasis"/>')
    shown = run("high", '<w:vanish w:val="0"/>')
    data = word_file(run("The "), hidden, shown, '<w:r><w:br w:type="page"/></w:r>', run("tide"))
    assert read(data, "a.docx") == ["the high", "tide"]


def test_pinyin_above_the_characters_is_left_out(read):
    pairs = [("péng", "朋"), ("you", "友"), ("hē", "喝"), ("shuǐ", "水")]
    ruby = "<w:r><w:ruby><w:rt>{}</w:rt><w:rubyBase>{}</w:rubyBase></w:ruby></w:r>"
    page = "".join(f"<ruby> {base} <rp>(</rp><rt>{sound}</rt><rp>)</rp> </ruby>" for sound, base in pairs)
    assert read(word_file(*(ruby.format(run(sound), run(base)) for sound, base in pairs)), "a.docx") == ["朋友 喝水"]
    assert read(page, "a.html") == ["朋友 喝水"]


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (["we go", "we go\nby boat", "by boat", "by boat\nat six"], ["we go", "by boat", "at six"]),
        (["a b", "a b\nc d", "a b\nc d\ne f", "c d\ne f\ng h"], ["a b", "c d", "e f", "g h"]),
        (["we", "we go", "we go home", "at", "at six"], ["we go home", "at six"]),
        (["我们", "我们\n今天", "今天\n出发"], ["我们", "今天", "出发"]),
        (["row on", "row on", "row on", "to the sea"], ["row on", "row on", "row on", "to the sea"]),
    ],
    ids=["two lines", "three lines", "word by word", "Chinese", "a refrain"],
)
def test_rolling_captions_give_each_line_once(read, cues, expected):
    captions = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert read(captions, "a.srt") == expected


def test_tei_gives_the_edited_text(read):
    edition = """<?xml version="1.0"?><!DOCTYPE TEI [<!ENTITY town "Dover">]>
    <TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>Catalogue</title></teiHeader><text><body>
    <head>Tides</head><p><placeName>&town;</placeName> has a <hi rend="big">h</hi>ar-
      <lb break="no"/>bour<note place="foot">Rebuilt.</note> and <choice><sic>teh</sic><corr>the</corr></choice>
      caf&eacute;<lb/>too.</p><lg><l>Gulls cry</l><l>Waves fall</l></lg></body></text></TEI>"""
    assert read(edition, "a.xml") == ["tides", "dover has a harbour and the café too", "gulls cry", "waves fall"]


def test_sgml_with_several_roots_and_bare_signs_loses_only_tags_and_fields(read):
    story = '<STORY n="1">\n<DATE>3-MAR-1990</DATE>\n<TEXT>R&D rose, as 1 < 2.</TEXT>\n</STORY>\n'
    assert read(2 * story) == 2 * ["r&d rose as 1 2"]


@pytest.mark.parametrize(
    "tagged",
    [
        "Our/pp$ boat/nn-tl sails/vbz ,/, slowly/rb ./.\nGulls/nns cry/vb ./.",
        "Our_PRP$ boat_NN sails_VBZ ,_, slowly_RB ._.\nGulls_NNS cry_VBP ._.",
        "Our|PRON boat|NOUN sails|VERB slowly|ADV\nGulls|NOUN cry|VERB",
    ],
)
def test_parts_of_speech_are_left_out(read, tagged):
    assert read(tagged) == ["our boat sails slowly", "gulls cry"]
    assert read(tagged, tokenizer="whitespace") == tagged.split("\n")


def test_tagged_chinese_keeps_its_own_words(read):
    tagged = "19980203-02-004-001/m  [北京/ns  大学/n]nt  的/u  天气/n  晴朗/a  。/w\n"
    assert read(tagged) == ["北京 大学 的 天气 晴朗"]


def test_a_treebank_gives_its_words(read):
    rows = ["# text = We cannot row", "1\tWe", "2-3\tcannot", "2\tcan", "3\tnot", "3.1\tgo", "4\trow", "", "1\tStop"]
    treebank = "\n".join(row + "\t_" * 8 if "\t" in row else row for row in rows)
    assert read(treebank, "a.conllu") == ["we can not row", "stop"]


def test_sentence_markers_end_sentences(read):
    assert read("<s> we row </s>\n<s> you steer </s> <s> gulls cry </s>\n") == ["we row", "you steer", "gulls cry"]


def test_chinese_that_is_spaced_letter_by_letter_is_split_into_words(read):
    text = "学生每天在图书馆学习，老师在教室准备明天的考试。"
    assert read(" ".join(text)) == read(text)
    assert "图书馆" in read(text)[0].split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He and/or she ran 5 km/h in/out.", "he and or she ran 5 km h in out"),
        ("<Ann> said that a < b and c > d", "ann said that a b and c d"),
        ("Use the <s> tag", "use the s tag"),
        ("我 在 家 看 书 ， 他 去 学校 上 课 ， 你 也 来 吧", "我 在 家 看 书 他 去 学校 上 课 你 也 来 吧"),
    ],
)
def test_prose_that_only_looks_marked_keeps_its_words(read, text, expected):
    assert read(text) == [expected]


@pytest.mark.parametrize(
    "rows",
    ["Gulls\tNNS\ncry\tVBP\n.\t.\n\nRow\tVB\non\tRP\n", "-DOCSTART- O\n\nGulls B-MISC\ncry O\n\nRow O\non O\n"],
)
def test_a_tagged_word_on_each_line_gives_sentences(read, rows):
    assert read(rows) == ["gulls cry", "row on"]


def test_a_feed_gives_its_entries_without_addresses_and_dates(read):
    entry = (
        "<title>Ebb</title><link>http://a.example</link><when>2020-01-02</when><text><![CDATA[<p>We row</p>]]></text>"
    )
    assert read(f"<?xml version='1.0'?><rss><item>{entry}</item></rss>") == ["ebb", "we row"]


def test_broken_sgml_keeps_the_entities_that_follow(read):
    assert read('<DOC id=1 x="a&quot;b"><P>We row</DOC>\n<DOC><P>R&amp;D</P></DOC>', "a.sgml") == ["we row", "r&d"]


def test_a_folder_of_xml_is_read_and_not_its_readme(write, tmp_path):
    write("About this edition.", "README.txt")
    write("<TEI><p>We row</p></TEI>", "a.xml")
    assert list(explorer.load_corpus(tmp_path)) == [["we", "row"]]


@pytest.mark.parametrize(
    ("cells", "marked"),
    [
        (["Zoë rows boats", "gulls eat fish"], lambda cell: " ".join(f"{word}/NN" for word in cell.split())),
        (["Zoë rows boats", "gulls eat fish"], "<s> {} </s>".format),
        (["学生每天在图书馆学习", "老师在教室准备明天的考试"], " ".join),
    ],
    ids=["tags", "markers", "letter spacing"],
)
def test_marks_are_left_out_of_a_tables_cells(write, cells, marked):
    def load(texts, **settings):
        rows = "".join(f"{text},{year}\n" for year, text in enumerate(texts, 2001))
        return explorer.load_corpus(write("text,year\n" + rows, "a.csv"), **settings)

    texts = list(map(marked, cells))
    assert list(load(texts)) == list(load(cells))
    assert list(load(texts, where="year=2002")) == list(load(cells[1:]))
    assert "left out" in str(load(texts).warnings[0])
    as_it_stands = load(texts, tokenizer="whitespace", text_column="text")
    assert next(iter(as_it_stands)) == [token for token in texts[0].split() if token not in ("<s>", "</s>")]


def test_a_class_label_is_not_a_documents_name(write):
    corpus = explorer.load_corpus(write("text,label\nWe row at noon.,1\nThe tide is in.,1\n", "a.csv"))
    assert [document.name for document in corpus.documents] == ["row 1", "row 2"]
