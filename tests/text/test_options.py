import pytest

import explorer

TEXT = "Mr. Fox paid 1,000.5 for the R2 unit, twice!\nAll rights reserved\nThe end.\nAll rights reserved\n"


@pytest.mark.parametrize(
    ("settings", "first"),
    [
        ({"case": "keep"}, "Mr Fox paid 1,000.5 for the R2 unit twice"),
        ({"punctuation": "keep"}, "mr . fox paid 1,000.5 for the r2 unit , twice !"),
        ({"numbers": "merge"}, "mr fox paid <num> for the r2 unit twice"),
        ({"numbers": "drop"}, "mr fox paid for the r2 unit twice"),
        ({"stop_words": True, "case": "keep"}, "Mr Fox paid 1,000.5 R2 unit twice"),
    ],
)
def test_an_option_holds_for_the_text_for_what_is_typed_and_after_saving(corpus_of, tmp_path, settings, first):
    corpus = corpus_of(TEXT, **settings)
    assert " ".join(corpus.sentence(0)) == first
    explorer.save_runs([explorer.train(corpus, "ngram")], tmp_path / "a.lexi")
    assert explorer.load_runs(tmp_path / "a.lexi")[0].corpus.vocabulary.sentences(TEXT) == list(corpus)
    assert explorer.passages(corpus, "unit").passages[0][1:3] == ("unit", ", twice!")


def test_duplicate_lines_are_dropped_and_counted(corpus_of):
    corpus = corpus_of(TEXT, duplicates="drop")
    assert (corpus.sentences, str(corpus.warnings[0])) == (3, "Duplicate lines were left out: 1.")


def test_the_cap_keeps_the_most_frequent_words(corpus_of):
    assert corpus_of("a b b c c c", max_words=2).vocabulary.words == ("c", "b")


def test_lists_saved_by_notepad_work_from_their_first_entry(corpus_of, write):
    text = "我们喜欢云计算词向量模型。"
    assert "词向量" not in corpus_of(text).vocabulary
    dictionary = write("词向量 3 n\r\n云计算\r\n".encode("utf-8-sig"), "words.txt")
    dropped = write("我们\r\n".encode("utf-16"), "stop.txt")
    corpus = corpus_of(text, dictionary=dictionary, stop_file=dropped)
    assert list(corpus) == corpus.vocabulary.sentences(text) == [["喜欢", "云计算", "词向量", "模型"]]
    assert "词向量" not in corpus_of(text).vocabulary  # it served that corpus alone


@pytest.mark.parametrize(
    ("text", "settings", "typed", "covered"),
    [
        ("我们去公园散步。" * 9, {}, "我们 去公园，散步", ["我们", "去", "公园", "散步"]),
        ("我们 去 公园 散步\n" * 9, {}, "我们去公园", ["我们", "去", "公园"]),
        ("Moby Dick swam. " * 9, {"keep_whole": "Moby Dick"}, "É moby  DICK swam", ["É", "moby  DICK", "swam"]),
        ("soft cheese,梨,jam\n" * 9, {"layout": "baskets"}, " 梨 ， soft cheese", ["梨", "soft cheese"]),
    ],
)
def test_each_typed_token_knows_its_characters(corpus_of, text, settings, typed, covered):
    (pieces,) = corpus_of(text, **settings).vocabulary.pieces(typed)
    assert [typed[piece.start : piece.end] for piece in pieces] == covered
