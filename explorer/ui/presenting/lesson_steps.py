"""The steps of the built-in tour. Every number and every verdict in a caption is read from the runs."""

from collections.abc import Mapping

from explorer.analysis.count_table import count_table
from explorer.analysis.one_hot import contrast
from explorer.analysis.suggestions import example_analogies, example_words
from explorer.analysis.walkthrough import walk_through
from explorer.base.messages import format_probability, tr
from explorer.base.settings import AUTO
from explorer.models.trace import Window
from explorer.runs.run import Run
from explorer.ui.map.bookmark import NEAR_WORD
from explorer.workspace.tours import Step, Tour

SENTENCE = "we must protect our children"
WORD = "freedom"
_COMPARED = "freedom, liberty, tariff"
_LANGUAGE_MODELS = "ngram", "nnlm", "rnnlm"


def write_steps(runs: Mapping[str, Run], sentence: str = SENTENCE) -> Tour:
    """`runs` has one of each model, all on one text. `sentence` has at least four words, all in its vocabulary."""
    return (
        _one_hot(runs["skipgram"]),
        *_counting(runs["ngram"], sentence),
        *_networks(runs["nnlm"], runs["rnnlm"], sentence),
        *_scoring([runs[name] for name in _LANGUAGE_MODELS], sentence),
        *_windows(runs["cbow"], runs["skipgram"], sentence),
        *_exploring(runs["skipgram"]),
    )


def _step(caption: str, run: Run, tab: str, **state: str) -> Step:
    return Step(caption, run.id, tabs=(tab,), panels={tab: state})


def _how(caption: str, run: Run, sentence: str, place: int) -> Step:
    return _step(caption, run, "how", page="model", sentence=sentence, step=str(place + 1))


def _one_hot(run: Run) -> Step:
    found = contrast(run.vectors, _COMPARED, or_example=True)
    first, second, cosine = found.cosines[0]
    caption = tr(
        "What is a word, to a computer? As one of {words} places in a list, “{first}” has nothing in common with "
        "“{second}”. As {dimensions} learned numbers each, their cosine is {cosine}. Where do such numbers come from?",
        words=found.size,
        first=first,
        second=second,
        dimensions=found.dense.shape[1],
        cosine=f"{cosine:.2f}",
    )
    return _step(caption, run, "how", page="one-hot", words=found.typed)


def _counting(run: Run, sentence: str) -> list[Step]:
    table, words = count_table(run, sentence, order=2), sentence.split()
    counted = tr(
        "Start by counting. In {tokens} words of text, “{second}” follows “{first}” {count} times. But {zeros} of "
        "these {pairs} pairs never occur, so smoothing has to give them some probability.",
        tokens=run.corpus.training.tokens,
        first=words[0],
        second=words[1],
        count=int(table.counts[table.contexts.index(words[0]), table.words.index(words[1])]),
        zeros=int((table.counts == 0).sum()),
        pairs=table.counts.size,
    )
    token = run.score(sentence).tokens[2]
    mixed = tr(
        "The n-gram model blends the counts of long and short histories. After “{history}” it gives “{word}” a "
        "probability of {probability}. What it counts for one word tells it nothing about a similar word.",
        history=" ".join(words[:2]),
        word=token.token,
        probability=format_probability(token.probability),
    )
    return [
        _step(counted, run, "counts", words=sentence, order="2", view="probabilities"),
        _how(mixed, run, sentence, 2),
    ]


def _networks(nnlm: Run, rnnlm: Run, sentence: str) -> list[Step]:
    early, last = nnlm.score(sentence).tokens[2], len(sentence.split()) - 1
    late = rnnlm.score(sentence).tokens[last]
    looking_up = tr(
        "The NNLM looks up a vector of {dimensions} numbers for each of the last {history} words, so similar words can "
        "share what they learn. Here it gives “{word}” a probability of {probability}.",
        dimensions=nnlm.settings["dimensions"],
        history=nnlm.settings["order"] - 1,
        word=early.token,
        probability=format_probability(early.probability),
    )
    remembering = tr(
        "The RNNLM has no fixed window. It carries a state of {units} numbers from word to word, and from that it "
        "gives “{word}” a probability of {probability}.",
        units=rnnlm.settings["hidden"],
        word=late.token,
        probability=format_probability(late.probability),
    )
    return [_how(looking_up, nnlm, sentence, 2), _how(remembering, rnnlm, sentence, last)]


def _scoring(runs: list[Run], sentence: str) -> list[Step]:
    backwards = " ".join(reversed(sentence.split()))
    forward, backward = ([run.score(text).perplexity or 0.0 for run in runs] for text in (sentence, backwards))
    best = min(range(len(runs)), key=forward.__getitem__)
    compared = tr(
        "Multiply the words' probabilities, and you have the sentence's. Of these briefly trained models, {run} is "
        "least surprised by this one, at a perplexity of {perplexity}. Type a sentence of your own.",
        run=runs[best].name,
        perplexity=f"{forward[best]:,.1f}",
    )
    shuffled = tr(
        "Do they care about word order? Backwards, the same words take the perplexity of {run} from {forward} to "
        "{backward}. The sentence as written is the likelier one for {count} of the {models} models.",
        run=runs[best].name,
        forward=f"{forward[best]:,.1f}",
        backward=f"{backward[best]:,.1f}",
        count=sum(first < second for first, second in zip(forward, backward, strict=True)),
        models=len(runs),
    )
    ids = " ".join(run.id for run in runs)
    return [
        _step(compared, runs[best], "sentences", text=sentence, runs=ids),
        _step(shuffled, runs[best], "sentences", text=f"{sentence}\n{backwards}", runs=ids),
    ]


def _windows(cbow: Run, skipgram: Run, sentence: str) -> list[Step]:
    word = sentence.split()[2]
    averaging = tr(
        "If vectors are all that we want, the hidden layer can go. CBOW averages up to {window} words on each side, "
        "and learns to tell “{word}” from {negatives} words drawn at random.",
        window=cbow.settings["window"],
        word=word,
        negatives=cbow.settings["negatives"],
    )
    turning = tr(
        "Skip-gram turns that around: each word predicts the words near it, one pair at a time. Words that keep the "
        "same company are pushed towards the same {dimensions} numbers.",
        dimensions=skipgram.settings["dimensions"],
    )
    return [
        _how(averaging, cbow, sentence, _last_centred(cbow, sentence, 2)),
        _how(turning, skipgram, sentence, _last_centred(skipgram, sentence, 2)),
    ]


def _last_centred(run: Run, sentence: str, centre: int) -> int:
    steps = walk_through(run, sentence).steps
    return max(place for place, step in enumerate(steps) if isinstance(step, Window) and step.centre == centre)


def _exploring(run: Run) -> list[Step]:
    vectors, word_map = run.vectors, run.maps[run.vector_kind()]
    word = WORD if WORD in vectors else example_words(vectors.vocabulary, 1)[0]
    first, second, third = vectors.neighbours(word, 3, min_count=AUTO)
    mapped = tr(
        "The {words} most frequent words, flattened from {dimensions} dimensions to 2. Nobody sorted them into "
        "topics. A flat map can't keep every neighbour close, so similarities come from the full vectors.",
        words=len(word_map),
        dimensions=run.settings["dimensions"],
    )
    near = tr(
        "Nearest to “{word}” are “{first}” (cosine {cosine}), “{second}” and “{third}”, learned only from the words "
        "around them. Click a word, or search for one.",
        word=word,
        first=first.word,
        cosine=f"{first.similarity:.2f}",
        second=second.word,
        third=third.word,
    )
    neighbours = Step(near, run.id, word=word, tabs=("neighbours", "map"), panels={"map": {"view": NEAR_WORD}})
    return [_step(mapped, run, "map"), neighbours, *(_analogy(run, *words) for words in example_analogies(vectors, 1))]


def _analogy(run: Run, a: str, b: str, c: str, answer: str) -> Step:
    words = {"a": a, "b": b, "c": c}
    caption = tr(
        "Directions can carry meaning too. Take the step from “{a}” to “{b}”, and start it at “{c}”: of {others} "
        "other words, the nearest is “{answer}”. Not every analogy works. Try your own.",
        others=run.vectors.vocabulary.frequent(AUTO) - len({a, b, c}),
        answer=answer,
        **words,
    )
    return _step(caption, run, "analogy", **words)
