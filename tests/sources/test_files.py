import bz2
import gzip
import io
import lzma
import textwrap
import zipfile

import pytest

import explorer
from explorer import LexiscopeError
from explorer.base import limits
from tests.documents import pdf, word, zipped
from tests.texts import topic_text

PARAGRAPHS = [topic_text(9, seed).replace("\n", " ").strip() for seed in range(6)]
PLAIN = "\n".join(PARAGRAPHS)
WRAPPED = textwrap.wrap(" ".join(PARAGRAPHS), 70)
HTML = "<!DOCTYPE html><title>No</title><style>p {}</style><nav>Home</nav><script>var no</script>" + "".join(
    "<p>" + text.replace(" in ", "\n  in&nbsp;").replace("The", "<b>T</b>he") + "<!-- no -->" for text in PARAGRAPHS
)
MARKDOWN = "---\ntitle: No\n---\n" + "\n\n```\nno code\n```\n".join(
    "- " + text.replace("The", "**The**").replace(" in ", " [in](http://no.invalid) ") for text in PARAGRAPHS
)
FORMS = {
    "a.txt.gz": gzip.compress(PLAIN.encode()),
    "a.bz2": bz2.compress(PLAIN.encode("utf-16")),
    "misnamed.txt": lzma.compress(PLAIN.encode()),
    "a.zip": zipped({"b/1.txt": PARAGRAPHS[0], "b/2.txt": "\n".join(PARAGRAPHS[1:]), "__MACOSX/b/._1.txt": "no"}),
    "text8.zip": zipped({"text8": PLAIN}),
    "a.html": HTML,
    "saved page": HTML,
    "a.md": MARKDOWN,
    "a.docx": word(PARAGRAPHS),
    "a.docx.gz": gzip.compress(word(PARAGRAPHS)),
    "a.pdf": pdf([[*WRAPPED[:11], "1"], [*WRAPPED[11:], "2"]]),
    "log.txt": PLAIN.replace("The", "\x1b[1;31mThe\x1b[0m"),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_text_gives_its_sentences(write, corpus_of, name):
    assert list(explorer.load_corpus(write(FORMS[name], name))) == list(corpus_of(PLAIN))


def test_several_files_and_pasted_text_make_a_corpus(write, corpus_of):
    several = explorer.load_corpus([write(text, f"{n}.txt") for n, text in enumerate(PARAGRAPHS)])
    assert list(several) == list(explorer.load_corpus(io.StringIO(PLAIN))) == list(corpus_of(PLAIN))
    assert (several.name, several.document_offsets.tolist()) == ("0.txt and 5 more", list(range(0, 55, 9)))


def test_an_unreadable_file_in_a_folder_is_named_and_skipped(write, tmp_path):
    write(b"%PDF-1.4 broken", "a.pdf"), write("good words", "b.txt"), write(b"\x89PNG", "c.png")
    write(FORMS["a.txt.gz"][:-30], "d.txt.gz"), write(b"PK\x03\x04oops", "e.zip")
    corpus = explorer.load_corpus(tmp_path)
    assert list(corpus) == [["good", "words"]]
    assert all(name in " ".join(map(str, corpus.warnings)) for name in ("a.pdf", "c.png", "d.txt.gz", "e.zip"))


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.pdf", pdf([[], []]), "looks scanned"),
        ("a.pdf", b"%PDF-1.4 words", "damaged"),
        ("a.docx", FORMS["a.docx"][:2000], "damaged"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(500), "old Office format"),
        ("a.odt", zipped({"mimetype": "x", "content.xml": "<a/>"}), "save it as .docx"),
        ("a.xz", FORMS["misnamed.txt"][:-20], "damaged"),
        ("a.html", "<html><script>only()</script></html>", "has no words"),
        ("a.txt", "some " + "x" * 100_001, "token of more than 100,000 bytes"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_the_cause(write, name, content, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.load_corpus(write(content, name))


@pytest.mark.parametrize(
    "pack", [gzip.compress, lambda data: zipped({"a.txt": data}), lambda data: word([data.decode()])]
)
def test_a_file_that_unpacks_past_the_limit_is_refused_before_it_is_read(write, monkeypatch, pack):
    monkeypatch.setattr(limits, "ANY_RATIO", 1 << 20)
    events = []
    with pytest.raises(LexiscopeError, match="more than 100 times its size"):
        explorer.load_corpus(write(pack(b"a " * 4_000_000)), reporter=explorer.Reporter(events.append))
    assert not any(event.fraction for event in events)


def test_a_zip_from_chinese_windows_has_its_names(write):
    data = zipped({"abcd.txt": "one"}).replace(b"abcd", "红楼".encode("gbk"))
    assert zipfile.is_zipfile(path := write(data, "a.zip"))
    assert explorer.load_corpus(path).documents[0].name == "红楼.txt"


def test_a_guess_can_be_overridden(corpus_of):
    assert list(corpus_of("Привет мир".encode("cp1251"), encoding="cp1251")) == [["привет", "мир"]]
    assert corpus_of("\n".join(WRAPPED), layout="lines").sentences > corpus_of("\n".join(WRAPPED)).sentences == 54
    assert list(corpus_of("one\ntwo", layout="prose")) == [["one", "two"]]


def test_hard_wrapped_chinese_with_wide_indents_is_rejoined(corpus_of):
    paragraph = "\u3000\u3000" + "今天我们在北京的公园里散步，孩子们喜欢看湖上的小船，老人在树下用ｉＰａｄ下棋。" * 5
    wrapped = "\n".join(paragraph[n : n + 34] for n in range(0, len(paragraph), 34))
    corpus = corpus_of("\n".join([wrapped] * 4))
    assert list(corpus) == list(corpus_of("\n".join([paragraph] * 4)))
    assert (corpus.sentences, "ipad" in corpus.vocabulary) == (20, True)
