import pytest

from explorer.text.chinese import entry_of

ENTRIES = "维生素B12 40 n\n卡尔·马克 nr\nBlue Sky计划\t7\n*ST海润\nC/S架构 3\nⅡ型糖尿病\n星 河 2 n\nB型\n"


@pytest.mark.parametrize(
    ("line", "entry"),
    [("词 3 n", "词"), ("词 nz 12", "词"), ("词 \t 9", "词"), ("Blue sky", "Blue sky"), ("维生素 C", "维生素 C")],
)
def test_a_count_and_a_tag_are_no_part_of_the_entry(line, entry):
    assert entry_of(line) == entry


@pytest.mark.parametrize(
    ("written", "token"),
    [
        ("维生素B12", "维生素b12"),
        ("维生素ｂ１２", "维生素b12"),
        ("卡尔·马克", "卡尔·马克"),
        ("Blue Sky计划", "blue_sky计划"),
        ("*ST海润", "*st海润"),
        ("C/S架构", "c/s架构"),
        ("Ⅱ型糖尿病", "ii型糖尿病"),
        ("星 河", "星_河"),
    ],
)
def test_an_entry_with_a_space_a_dot_or_a_sign_is_one_token(corpus_of, write, written, token):
    text = f"我们讨论{written}的问题。大家喜欢{written}"
    corpus = corpus_of(text, dictionary=write(ENTRIES, "words.txt"))
    expected = [["我们", "讨论", token, "的", "问题"], ["大家", "喜欢", token]]
    assert list(corpus) == expected
    assert corpus.vocabulary.sentences(text) == expected
    assert corpus.vocabulary.words[corpus.vocabulary.find(written)] == token
    assert corpus.original(1) == f"大家喜欢{written}"
    assert corpus.warnings == ()


def test_an_entry_is_not_found_inside_a_longer_word_or_number(corpus_of, write):
    corpus = corpus_of("我们需要AB型和维生素B123。", dictionary=write(ENTRIES, "words.txt"))
    assert {"ab", "b123"} <= set(corpus.sentence(0))
