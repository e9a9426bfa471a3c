import os
import threading

import pytest

import explorer
from explorer import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.sources import decoding
from explorer.sources.encodings import repaired
from explorer.sources.files import File

TEXTS = {
    "cp949": "우리는 아침에 바닷가를 걸었습니다. 저녁에는 친구들과 함께 밥을 먹었습니다.",
    "cp1250": "Wieczorem szliśmy wzdłuż rzeki, a później długo rozmawialiśmy o książkach i podróżach.",
    "cp1251": "Вечером мы долго гуляли вдоль реки, а потом пили чай и говорили о книгах.",
    "cp932": "朝は川のそばを歩きました。夜は友だちと本の話をしました。",
    "cp1252": "Müller läuft über die Straße, während die Bäckerin frühstückt.",
    "gb18030": "𠀀 今天我们在北京的公园里散步。",
    "cp950": "今天我們在臺北的公園裡散步，孩子們喜歡看湖上的小船。",
}


@pytest.mark.parametrize("encoding", TEXTS)
def test_a_guessed_encoding_gives_the_same_tokens_and_is_shown(corpus_of, encoding):
    text = (TEXTS[encoding] + "\n") * 3
    found = corpus_of(text.encode(encoding))
    assert list(found) == list(corpus_of(text))
    assert f"guessed to be {found.settings.encoding}, for text.txt" in str(found.warnings[-1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_needs_no_note(corpus_of, encoding):
    found = corpus_of("The café is open, да.".encode(encoding))
    assert (list(found), found.warnings) == ([["the", "café", "is", "open", "да"]], ())


def test_a_wrong_guess_is_shown_and_the_setting_mends_it(corpus_of):
    data = ("Mr. Smith’s café isn't far. Naïve, well-known résumés?\n" * 5).encode("cp1252")
    assert "set the encoding" in str(corpus_of(data).warnings[0])
    told = corpus_of(data, encoding="cp1252")
    assert ("naïve" in told.vocabulary, told.warnings) == (True, ())


def test_a_folder_gets_one_note_for_each_encoding(write, tmp_path):
    for number in range(9):
        write(TEXTS["gb18030"].encode("gb18030" if number else "utf-8"), f"{number}.txt")
    (note,) = explorer.load_corpus(tmp_path).warnings
    assert "gb18030, for 1.txt, 2.txt" in str(note)


SOUND = {
    "english": "She didn’t say “no”, and they’d never ask.",
    "accents": "José met Müller at the café.",
    "chinese": TEXTS["cp950"],
    "russian": TEXTS["cp1251"],
}


def with_stray_byte(sentence, place, stray):
    lines = [sentence.encode()] * 60
    lines[place] = sentence[:6].encode() + stray + sentence[6:].encode()
    return lines


@pytest.mark.parametrize("language", SOUND)
@pytest.mark.parametrize("place", [0, 1, 59])
@pytest.mark.parametrize("stray", [b"\x92", b"\xe9", b"\xff"])
def test_one_stray_byte_garbles_no_other_line(language, place, stray):
    file = File.holding("a.txt", b"\n".join(with_stray_byte(SOUND[language], place, stray)))
    found = list(decoding.read_lines(file, Reporter()))
    del found[place]
    assert found == [SOUND[language]] * 59


@pytest.mark.parametrize("language", ["english", "accents"])
@pytest.mark.parametrize("place", [0, 1, 59])
@pytest.mark.parametrize("between", ["\n", " "])
@pytest.mark.parametrize("stray", [b"\x92", b"\xe9", b"\xff"])
def test_in_the_latin_script_it_garbles_no_other_character(language, place, between, stray):
    file = File.holding("a.txt", between.encode().join(with_stray_byte(SOUND[language], place, stray)))
    found = "\n".join(decoding.read_lines(file, Reporter()))
    at = place * (len(SOUND[language]) + 1) + 6
    assert found[:at] + found[at + 1 :] == between.join([SOUND[language]] * 60)


def twice(text, misread_as="latin-1"):
    return text.encode().decode(misread_as)


@pytest.mark.parametrize("misread_as", ["latin-1", "cp1252", "mac-roman"])
def test_text_that_was_encoded_twice_is_repaired_with_a_note(corpus_of, misread_as):
    corpus = corpus_of(twice("Renée couldn’t find the piñata.\n", misread_as) + "Zoë could.")
    assert list(corpus) == [["renée", "couldn't", "find", "the", "piñata"], ["zoë", "could"]]
    assert "repaired" in str(corpus.warnings[0])


def test_a_garbled_cell_is_repaired_beside_a_sound_one(write):
    rows = "".join(f"Zoë,{twice('the crème brûlée was very good')} on day {day}\n" for day in range(5))
    corpus = explorer.load_corpus(write("author,review\n" + rows, "reviews.csv"))
    assert corpus.sentence(0)[:3] == ["the", "crème", "brûlée"]


def test_item_ids_are_not_repaired(write):
    corpus = explorer.load_corpus(write("cafÃ©,café,tea\n" * 5, "baskets.csv"), layout="baskets", header_row=0)
    assert set(corpus.vocabulary.words) == {"cafÃ©", "café", "tea"}


@pytest.mark.parametrize("line", ["“A IRMÃ”", "NESCAFÉ® ist heiß…", "Brontë…”", "«\xa0l’été\xa0»", "他说：“……——”"])
def test_sound_text_is_never_altered(line):
    assert repaired(line) == line
    assert repaired(twice("déjà vu") + "\n" + line) == "déjà vu\n" + line


def test_each_file_can_have_its_own_encoding(write, tmp_path):
    (tmp_path / "old").mkdir()
    write("ёж".encode("koi8-r"), "old/a.txt")
    write("señor".encode("cp850"), "b.txt")
    write("café", "c.txt")
    setting = "old/*=koi8-r; b.txt=cp850"
    corpus = explorer.load_corpus(tmp_path, encoding=setting)
    assert set(corpus.vocabulary.words) == {"ёж", "señor", "café"}
    assert corpus.settings.encoding == setting
    with pytest.raises(LexiscopeError, match=r"“d\.txt”, and there is no such file"):
        explorer.load_corpus(tmp_path, encoding="d.txt=cp850")


def test_a_damaged_head_is_refused_until_the_encoding_is_set(corpus_of):
    sound = (TEXTS["cp950"] + "\n").encode("gb18030") * 30
    with pytest.raises(LexiscopeError, match=r"bytes are damaged.*Set the encoding"):
        corpus_of(sound + b"\xff" + sound)
    assert "1, the first on line 31" in str(corpus_of(sound + b"\xff" + sound, encoding="gb18030").warnings[0])


def test_a_few_bad_bytes_further_on_are_reported_with_their_place(corpus_of):
    lines = decoding.HEAD // len("the café\n") + 1
    corpus = corpus_of("the café\n".encode() * lines + b"bad \xff byte")
    assert f"1, the first on line {lines + 1:,}" in str(corpus.warnings[0])
    assert corpus.sentence(corpus.sentences - 1) == ["bad", "byte"]


def test_a_head_of_plain_letters_goes_on_as_utf_8(corpus_of):
    corpus = corpus_of("plain " * decoding.HEAD + "café", holdout=0, min_count=1)
    assert ("café" in corpus.vocabulary, corpus.warnings) == (True, ())


@pytest.fixture
def pipe(tmp_path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("this system has no named pipes")

    def pipe(content):
        os.mkfifo(path := tmp_path / "pipe")
        threading.Thread(target=path.write_text, args=(content,), daemon=True).start()
        return path

    return pipe


def test_a_pipe_is_a_file_of_text(pipe, capsys):
    from explorer.cli import main

    assert main(["corpus", str(pipe("The tide turns.")), "--dump"]) == 0
    assert capsys.readouterr().out == "the tide turns\n"


def test_a_pipe_is_a_file_of_vectors(pipe):
    assert explorer.load_runs(pipe("cat 0.5 1.0\ndog 0.1 0.2\n"))[0].vectors.words == ("cat", "dog")


def test_a_pipe_without_vectors_is_not_waited_for_again(pipe):
    with pytest.raises(LexiscopeError, match="has no vectors"):
        explorer.load_runs(pipe("The tide turns."))
