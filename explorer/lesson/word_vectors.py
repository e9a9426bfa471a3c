"""The steps about word vectors: from counts to embeddings, and what the vectors show."""

from explorer.base.messages import paragraph, tr
from explorer.base.settings import AUTO
from explorer.explanations.cooccurrence import cooccurrence
from explorer.explanations.one_hot import contrast
from explorer.explanations.suggestions import example_analogies, example_words, familiar_words
from explorer.lesson.analogies import ready_made_steps
from explorer.lesson.examples import Material, is_content_word, panel_step, slide_step
from explorer.spaces.averaging import WITH_PMI
from explorer.workspace.tours import NEAR_WORD, Step

_FEWEST_FOR_NEIGHBOURS = 100_000  # tokens


def _alike_and_unlike(material: Material) -> list[str]:
    """Choose a word, a neighbour that is neither a form of it nor just the word beside it, and one unlike both.

    The lecturer's own words come first.
    """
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

    chosen = material.words
    if len(chosen) > 2:
        return chosen
    pair = (
        (chosen[0], chosen[1])
        if len(chosen) == 2
        else max(((word, nearest(word)) for word in chosen or candidates), key=merit)
    )
    others = [word for word in candidates if word not in pair]
    return [*pair, *sorted(others, key=lambda word: sum(abs(vectors.similarity(word, other)) for other in pair))[:1]]


def company(material: Material) -> list[Step]:
    typed = ", ".join(_alike_and_unlike(material)) if material.words else ""
    table = cooccurrence(material.corpus, typed)
    if not typed and not all(map(material.may_share, table.words)):
        table = cooccurrence(material.corpus, ", ".join(_alike_and_unlike(material)))
    words = ", ".join(table.words)
    cosines = sorted(table.cosines, key=lambda pair: pair[2])
    first, second, highest = cosines[-1]
    third, fourth, lowest = cosines[0]
    caption = tr(
        "Count the words near each word, and its row of co-occurrence counts is a vector. The cosine says how "
        "alike two rows are: {highest} for “{first}” and “{second}”, and {lowest} for “{third}” and “{fourth}”.",
        first=first,
        second=second,
        third=third,
        fourth=fourth,
        highest=f"{highest:.2f}",
        lowest=f"{lowest:.2f}",
    )
    notes = tr(
        "This is the distributional hypothesis: words in like contexts have like meanings. A whole row has a "
        "column for every word, and is nearly all zeros."
    )
    return [panel_step(caption, material.runs["skipgram"], "how", notes, page="cooccurrence", words=words)]


def embedding(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    found = contrast(run.vectors, ", ".join(_alike_and_unlike(material)))
    first, second, cosine = max(found.cosines, key=lambda pair: pair[2])
    caption = tr(
        "An embedding is a short vector that a model learns for each word. As one of {words} places in a list, "
        "“{first}” has nothing in common with “{second}”. As {dimensions} learned numbers each, their cosine is "
        "{cosine}.",
        words=found.size,
        first=first,
        second=second,
        dimensions=found.dense.shape[1],
        cosine=f"{cosine:.2f}",
    )
    notes = tr(
        "No single number has a meaning. They start at random, and are learned by predicting words, which comes next."
    )
    if run.vector_kind() == WITH_PMI:
        notes = paragraph(
            notes, tr("One book is little to learn from, so here they are joined with co-occurrence counts.")
        )
    return [panel_step(caption, run, "how", notes, page="one-hot", words=found.typed)]


def exploring(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    mapped = tr(
        "The {words} most frequent words, flattened from {dimensions} dimensions to 2. Nobody sorted them into "
        "topics. A flat map can't keep every neighbour close, so similarities come from the full vectors.",
        words=len(run.maps[run.vector_kind()]),
        dimensions=run.vectors.matrix.shape[1],
    )
    notes = tr("Zoom into a region and ask what its words share. The axes mean nothing, and nor do long distances.")
    own = [panel_step(mapped, run, "map", notes), _neighbours(material), _analogy(material)]
    return [*own, *ready_made_steps(material.corpus, material.known)]


def _neighbours(material: Material) -> Step:
    run, word = material.runs["skipgram"], _alike_and_unlike(material)[0]
    nearest = run.vectors.neighbours(word, 3, min_count=AUTO)
    caption = tr(
        "Nearest to “{word}” are {words}, learned only from the words around them.",
        word=word,
        words=tr(", ").join(f"“{each.word}” ({each.similarity:.2f})" for each in nearest),
    )
    if material.corpus.training.tokens < _FEWEST_FOR_NEIGHBOURS:
        caption = paragraph(caption, tr("In a text this small, many neighbours are chance."))
    view = {"map": {"view": NEAR_WORD}}
    notes = tr(
        "Take a word from the audience, and have them guess its neighbours first. Opposites are often near, "
        "since they share contexts."
    )
    return Step(caption, run.id, word=word, tabs=("neighbours", "map"), panels=view, notes=notes)


def _analogy(material: Material) -> Step:
    run = material.runs["skipgram"]
    notes = tr(
        "The answer is the word nearest to b − a + c. The three given words are left out, or one of them would "
        "often win."
    )
    notes = paragraph(
        notes, tr("For king − man + woman, add ready-made vectors in Analogy, and make the lesson again.")
    )
    if len(material.words) == 3 and (
        answers := run.vectors.analogy(material.words[0], material.words[1], material.words[2], 1, min_count=AUTO)
    ):
        a, b, c = material.words
        caption = tr(
            "Can directions carry meaning? Take the step from “{a}” to “{b}”, and start it at “{c}”: the nearest "
            "other word is “{answer}”.",
            a=a,
            b=b,
            c=c,
            answer=answers[0].word,
        )
        return panel_step(caption, run, "analogy", notes, a=a, b=b, c=c)
    for a, b, c, answer in example_analogies(run.vectors, 1):
        caption = tr(
            "Directions can carry meaning too. Take the step from “{a}” to “{b}”, and start it at “{c}”: the nearest "
            "other word is “{answer}”. This analogy was picked because it works.",
            a=a,
            b=b,
            c=c,
            answer=answer,
        )
        return panel_step(caption, run, "analogy", notes, a=a, b=b, c=c)
    points = (
        tr("With enough text, directions carry meaning: from man to king is the same step as from woman to queen."),
        tr("None of the usual analogies works on this text. They need millions of words."),
    )
    return slide_step(tr("Analogies"), points, notes)
