import pytest

from explorer import LexiscopeError
from explorer.evaluation.sets import read_pairs, read_questions
from tests.documents import excel

PAIRS = [("cat", "dog", 9.0), ("cat", "bus", 1.5), ("car", "bus", 8.0)]


def lines(pattern):
    return "".join(pattern.format(n=n, a=a, b=b, r=r) + "\n" for n, (a, b, r) in enumerate(PAIRS, 1))


@pytest.fixture
def vocabulary(corpus_of):
    return corpus_of("cat dog bus car").vocabulary


@pytest.mark.parametrize(
    "content",
    [
        lines("{a} {b} {r}"),
        "Ratings of 2024\n\nword1 word2 score\n" + lines("{a} {b} {r}"),
        "Our ratings,,\nExported on,Monday,\n,,\n" + lines('"{a}",{b},{r}'),
        lines("{r}\t{a}\t{b}"),
        lines("{a};{r};{b}").replace(".", ","),
        lines("{a} {b} {r}").replace(".", ","),
        lines("{n},{a},{b},{r}"),
        lines("{n}7,{a},{b},{r}"),
        "word1,word2,rating_sd,rating_mean\n" + lines("{a},{b},0.{n},{r}"),
        "word1,word2,rater1,average\n" + lines("{a},{b},0.{n},{r}"),
        "sd\tPOS\tword1\tword2\tSimLex999\n" + lines("0.{n}\tN\t{a}\t{b}\t{r}"),
        excel([["Ratings"], ["score", "first", "second"], *([r, a, b] for a, b, r in PAIRS)]),
    ],
)
def test_every_form_of_a_file_of_pairs_gives_the_same_pairs(write, vocabulary, content):
    assert read_pairs(write(content), vocabulary) == PAIRS


def test_a_bad_line_among_pairs_is_named(write, vocabulary):
    with pytest.raises(LexiscopeError, match="Line 4"):
        read_pairs(write(lines("{a} {b} {r}") + "cat dog high\n"), vocabulary)


@pytest.mark.parametrize(
    "content",
    [
        ": pets\ncat dog bus car",
        "Our analogies\n\n: pets\ncat dog bus car",
        "Four words of title\n: pets\ncat\tdog\tbus\tcar",
        "a,b,c,d\n: pets,,,\ncat,dog,bus,car",
        "Our analogies\nanswer;category;word1;word2;word3\ncar;pets;cat;dog;bus",
    ],
)
def test_every_form_of_a_file_of_analogies_gives_the_same_questions(write, vocabulary, content):
    assert read_questions(write(content), vocabulary) == {"pets": [["cat", "dog", "bus", "car"]]}
