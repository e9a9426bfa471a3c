"""The steps about word vectors: one-hot and dense, word2vec, and what its vectors show."""

from explorer.base.messages import paragraph, tr
from explorer.base.settings import AUTO
from explorer.explanations.one_hot import contrast
from explorer.explanations.suggestions import example_analogies, example_words, familiar_words
from explorer.lesson.examples import Example, Material, is_content_word, panel_step
from explorer.lesson.networks import learning
from explorer.models.trace import Negatives, TreePath, Window
from explorer.runs.run import Run
from explorer.workspace.tours import NEAR_WORD, Step

_SURE = 0.7  # a sigmoid at which the model has clearly learned a pair
_FEWEST_FOR_NEIGHBOURS = 100_000  # tokens


def _alike_and_unlike(material: Material) -> list[str]:
    """Choose a word, a neighbour that is neither a form of it nor just the word beside it, and one unlike both."""
    vectors, bigram = material.runs["skipgram"].vectors, material.runs["bigram"]
    candidates = [*familiar_words(vectors.vocabulary), *example_words(vectors.vocabulary, 12)]
    candidates = list(filter(material.may_share, candidates)) or candidates

    def nearest(word: str) -> str:
        found = [each.word for each in vectors.neighbours(word, min_count=AUTO)]
        return next(filter(material.may_share, found), found[0])

    def merit(pair: tuple[str, str]) -> tuple[bool, bool, float]:
        a, b = pair
        is_phrase = any(bigram.score(f"{x} {y}").tokens[1].probability > 0.02 for x, y in (pair, pair[::-1]))
        is_form = a[:4] == b[:4] or a in b or b in a
        is_common = min(map(vectors.vocabulary.count, pair)) >= 50
        return not is_phrase and not is_form and all(map(is_content_word, pair)), is_common, vectors.similarity(a, b)

    pair = max(((word, nearest(word)) for word in candidates), key=merit)
    others = [word for word in candidates if word not in pair]
    return [*pair, *sorted(others, key=lambda word: sum(abs(vectors.similarity(word, other)) for other in pair))[:1]]


def one_hot(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    found = contrast(run.vectors, ", ".join(_alike_and_unlike(material)))
    first, second, cosine = max(found.cosines, key=lambda pair: pair[2])
    caption = tr(
        "What is a word, to a computer? As one of {words} places in a list, “{first}” has nothing in common with "
        "“{second}”. As {dimensions} learned numbers each, their cosine is {cosine}. Where do such numbers come from?",
        words=found.size,
        first=first,
        second=second,
        dimensions=found.dense.shape[1],
        cosine=f"{cosine:.2f}",
    )
    notes = tr("They come from predicting words, so the lesson begins with how to predict a word.")
    return [panel_step(caption, run, "how", notes, page="one-hot", words=found.typed)]


def _sigmoids(example: Example) -> tuple[float, float]:
    """Return the true word's sigmoid, and the highest of the negatives'."""
    assert isinstance(example.step, Window)
    output = example.step.output
    assert isinstance(output, Negatives)
    return float(output.probabilities[0]), float(output.probabilities[1:].max())


def _has_content_words(example: Example) -> bool:
    return is_content_word(example.word) and any(is_content_word(example.words[place]) for place in example.step.given)


def _clearest(material: Material, role: str) -> tuple[Example, str]:
    """Choose the example in which the true word stands out most, and say how clearly it does."""

    def merit(example: Example) -> tuple[bool, bool, bool, float]:
        true, false = _sigmoids(example)
        has_a_mean = len(example.step.given) > 1  # which only CBOW's can have
        return true > _SURE > 0.5 > false, has_a_mean, _has_content_words(example), true - false

    example = max(material.examples(role, 200), key=merit)
    template = (
        "The true word scores {true}, and the random ones {false} at most."
        if merit(example)[0]
        else "This text is too small for it to be sure: the true word scores {true}, and a random one {false}."
    )
    true, false = (f"{each:.3f}" for each in _sigmoids(example))
    return example, tr(template, true=true, false=false)


def windows(material: Material) -> list[Step]:
    cbow, skipgram = material.runs["cbow"], material.runs["skipgram"]
    averaged, averaged_verdict = _clearest(material, "cbow")
    pair, pair_verdict = _clearest(material, "skipgram")
    averaging = tr(
        "If vectors are all that we want, the hidden layer can go. CBOW averages the words around “{word}”, and learns "
        "to tell it from {negatives} words drawn at random.",
        word=averaged.word,
        negatives=cbow.settings["negatives"],
    )
    turning = tr(
        "Skip-gram turns that around: a word predicts the words near it, one pair at a time. Here “{centre}” predicts "
        "“{word}”.",
        centre=pair.words[pair.step.given[0]],
        word=pair.word,
    )
    unlearned = max(material.examples("skipgram"), key=lambda e: (_has_content_words(e), -abs(_sigmoids(e)[0] - 0.2)))
    template = (
        "A step turns the vectors of “{centre}” and “{word}” towards each other, and pushes the random words away. "
        "Here {steps} steps take the loss from {first} to {last}."
    )
    return [
        averaged.shown(cbow, paragraph(averaging, averaged_verdict)),
        pair.shown(skipgram, paragraph(turning, pair_verdict)),
        learning(skipgram, unlearned, template, centre=unlearned.words[unlearned.step.given[0]]),
    ]


def _path(example: Example) -> TreePath:
    assert isinstance(example.step, Window)
    assert isinstance(example.step.output, TreePath)
    return example.step.output


def tree(material: Material) -> list[Step]:
    def merit(example: Example) -> tuple[bool, bool, float]:
        return len(_path(example).code) <= 10, is_content_word(example.word), float(_path(example).probabilities.prod())

    example = max(material.examples("tree"), key=merit)
    caption = tr(
        "Hierarchical softmax is the other shortcut. The words are the leaves of a Huffman tree, so “{word}” is "
        "reached by {forks} choices between two branches, instead of one among {words} words.",
        word=example.word,
        forks=len(_path(example).code),
        words=len(material.corpus.vocabulary),
    )
    notes = tr("A frequent word has a short code. Click another word of the sentence to compare.")
    return [example.shown(material.runs["tree"], caption, notes)]


def exploring(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    mapped = tr(
        "The {words} most frequent words, flattened from {dimensions} dimensions to 2. Nobody sorted them into "
        "topics. A flat map can't keep every neighbour close, so similarities come from the full vectors.",
        words=len(run.maps[run.vector_kind()]),
        dimensions=run.settings["dimensions"],
    )
    return [panel_step(mapped, run, "map"), _neighbours(material), _analogy(run)]


def _neighbours(material: Material) -> Step:
    run, word = material.runs["skipgram"], _alike_and_unlike(material)[0]
    nearest = run.vectors.neighbours(word, 3, min_count=AUTO)
    caption = tr(
        "Nearest to “{word}” are {words}, learned only from the words around them.",
        word=word,
        words=tr(", ").join(f"“{each.word}” ({each.similarity:.2f})" for each in nearest),
    )
    is_small = material.corpus.training.tokens < _FEWEST_FOR_NEIGHBOURS
    advice = tr("In a text this small, many neighbours are chance." if is_small else "Click a word, or search for one.")
    view = {"map": {"view": NEAR_WORD}}
    return Step(paragraph(caption, advice), run.id, word=word, tabs=("neighbours", "map"), panels=view)


def _analogy(run: Run) -> Step:
    for a, b, c, answer in example_analogies(run.vectors, 1):
        caption = tr(
            "Directions can carry meaning too. Take the step from “{a}” to “{b}”, and start it at “{c}”: the nearest "
            "other word is “{answer}”. This analogy was picked because it works. Try your own.",
            a=a,
            b=b,
            c=c,
            answer=answer,
        )
        return panel_step(caption, run, "analogy", a=a, b=b, c=c)
    points = (
        tr("With enough text, directions carry meaning: from man to king is the same step as from woman to queen."),
        tr("None of the usual analogies works on this text. They need millions of words."),
    )
    return Step.slide(tr("Analogies"), points)
