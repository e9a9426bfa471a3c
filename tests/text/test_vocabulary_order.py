from explorer import load_corpus


def test_words_of_equal_count_are_ordered_by_spelling_and_so_are_the_rare_ones():
    sentences = [["zebra", "meets", "yak"], ["zebra", "meets", "yak"], ["the", "secret", "is", "buried"], ["zebra"]]
    corpus = load_corpus(sentences, min_count=2)
    assert list(corpus.vocabulary.types) == ["zebra", "meets", "yak", "<unk>", "buried", "is", "secret", "the"]
    assert list(corpus) == sentences


def test_the_vocabulary_is_the_same_in_whatever_order_the_text_comes():
    forwards = load_corpus([["月", "下", "独", "酌"], ["花", "间"]])
    backwards = load_corpus([["间", "花"], ["酌", "独", "下", "月"]])
    assert forwards.vocabulary.words == backwards.vocabulary.words
