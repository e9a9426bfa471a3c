"""The terms on screen in plain words, and which panel uses which."""

from collections.abc import Iterable

from explorer.base.messages import tr, translatable

GLOSSARY = {
    "token": (
        translatable("Token"),
        translatable(
            "A word, or whatever else the text is cut into. A text of 1,000 tokens may have only 400 different ones."
        ),
    ),
    "vocabulary": (
        translatable("Vocabulary"),
        translatable(
            "The different tokens that a model knows. Any other is read as <unk>, which stands for all unknown words."
        ),
    ),
    "run": (translatable("Run"), translatable("One trained model, with its settings and its text.")),
    "preset": (translatable("Preset"), translatable("A set of ready-made settings that suits the size of the text.")),
    "language-model": (
        translatable("Language model"),
        translatable(
            "A model that gives the probability of the next word. The n-gram counts, and the NNLM, the RNNLM and the "
            "Transformer are neural networks."
        ),
    ),
    "word2vec": (
        translatable("CBOW and skip-gram"),
        translatable(
            "The two word2vec models. They learn word vectors by predicting words from their neighbours in a "
            "sentence, and give no probability to a sentence."
        ),
    ),
    "vector": (
        translatable("Word vector, or embedding"),
        translatable(
            "A list of numbers that a model has learned for a word. Words that are used alike get similar lists. Each"
            " number is one dimension."
        ),
    ),
    "kinds": (
        translatable("Input, output and averaged vectors"),
        translatable(
            "word2vec has two vectors for each word: the input vector with which it predicts, and the output vector "
            "with which it is predicted. Averaged vectors are the mean of the input vectors of several trainings, and"
            " depend less on chance."
        ),
    ),
    "joined": (
        translatable("Averaged + counts (PMI)"),
        translatable(
            "Averaged vectors, joined with vectors that come from counting. PMI, or pointwise mutual information, says "
            "how much more often two meet than by chance. On one book, the two kinds together find better neighbours."
        ),
    ),
    "cosine": (
        translatable("Cosine"),
        translatable(
            "How closely two vectors point the same way: 1 is the same direction, 0 is unrelated, and −1 is opposite."
        ),
    ),
    "neighbours": (
        translatable("Neighbours"),
        translatable("The words whose vectors have the highest cosine with a word's."),
    ),
    "sure": (
        translatable("Sure"),
        translatable(
            "How many of the run's trainings found this neighbour. One that few of them found is probably chance."
        ),
    ),
    "umap": (
        translatable("UMAP"),
        translatable(
            "A way to flatten vectors onto a map so that neighbours stay close. Long distances on it mean little, and"
            " “neighbours kept” is the share that did stay close."
        ),
    ),
    "axis": (
        translatable("Axis"),
        translatable(
            "The direction from one word's vector to another's. A word's position on it is its cosine with that "
            "direction."
        ),
    ),
    "3cos": (
        translatable("3CosAdd and 3CosMul"),
        translatable(
            "Two ways to answer “A is to B as C is to what?”. 3CosAdd takes the word nearest to B − A + C. 3CosMul "
            "multiplies the similarities instead, so that no one word decides."
        ),
    ),
    "perplexity": (
        translatable("Perplexity"),
        translatable(
            "How surprised a model is by a text. At 100, it is as unsure as if it chose each word among 100 equally "
            "likely ones. Lower is better."
        ),
    ),
    "loss": (
        translatable("Loss"),
        translatable("How wrong the model's predictions are. Training lowers it step by step."),
    ),
    "held-out": (
        translatable("Held-out text"),
        translatable(
            "Text that is kept out of training, to test the model on sentences that it hasn't seen. The validation "
            "half guides choices, and the test half gives the final score."
        ),
    ),
    "epoch": (translatable("Epoch"), translatable("One pass over the training text.")),
    "chain": (
        translatable("Chain rule"),
        translatable(
            "A sentence's probability is the product of each word's probability, given the words before it. P(b | a) "
            "is read “the probability of b after a”."
        ),
    ),
    "markers": (
        translatable("<s> and </s>"),
        translatable(
            "Markers for the start and the end of a sentence. A language model predicts the end as it predicts a word."
        ),
    ),
    "log": (
        translatable("log₁₀ P, and surprisal"),
        translatable(
            "log₁₀ P is the probability's power of ten: −3 is one in a thousand. Surprisal is −log₂ P, in bits, so "
            "each bit halves the probability."
        ),
    ),
    "fit": (
        translatable("Context fit"),
        translatable(
            "A word's probability given the words on both sides of it. These don't multiply into a sentence's "
            "probability."
        ),
    ),
    "temperature": (
        translatable("Temperature"),
        translatable("How many chances the model takes when it writes. At 0 it always takes the likeliest word."),
    ),
    "order": (
        translatable("n-gram, and order"),
        translatable(
            "An n-gram is n words in a row, and n is its order. A bigram model predicts from one word before, and a "
            "trigram model from two."
        ),
    ),
    "smoothing": (
        translatable("Smoothing"),
        translatable(
            "Taking a little probability from n-grams that were seen, and giving it to those that weren't, so that no"
            " sentence gets 0. Kneser-Ney is usually the best way."
        ),
    ),
    "one-hot": (
        translatable("One-hot vector"),
        translatable("A vector with a 1 at the word's place in the vocabulary, and 0 everywhere else."),
    ),
    "softmax": (
        translatable("Softmax and sigmoid"),
        translatable(
            "The softmax turns scores into probabilities that add up to 1. The sigmoid σ turns a single score into a "
            "number between 0 and 1."
        ),
    ),
    "hidden": (
        translatable("Hidden layer, or state"),
        translatable("The numbers that a network works out between its input and its prediction."),
    ),
    "negatives": (
        translatable("Negative sampling"),
        translatable(
            "A shortcut: the model learns to tell the true word from a few random ones, the negatives, instead of "
            "scoring every word."
        ),
    ),
    "huffman": (
        translatable("Hierarchical softmax"),
        translatable(
            "Another shortcut: the words are the leaves of a Huffman tree, with frequent words near the root, and the"
            " model predicts each branch on the way to a word."
        ),
    ),
    "gradient": (
        translatable("Gradient, and learning rate"),
        translatable(
            "The gradient says how the loss changes with each weight. A step moves the weights the other way, and the"
            " learning rate says how far."
        ),
    ),
    "attention": (
        translatable("Attention, head and mask"),
        translatable(
            "Each word gathers from other words, in shares that add up to 1. A head is one such set of shares, and "
            "the mask hides the words that come later."
        ),
    ),
    "seed": (
        translatable("Seed"),
        translatable("The number that fixes a training's random choices. What changes with the seed is chance."),
    ),
    "topic": (
        translatable("Topic, and how it holds"),
        translatable(
            "A topic is a group of texts that lie close together in the full vectors. It holds well if much the same "
            "group is found under another seed. Below about 50%, its borders are largely chance."
        ),
    ),
    "sweep": (
        translatable("Sweep"),
        translatable("Training once for each value of a setting, to see which scores best."),
    ),
    "bits": (
        translatable("Bits per character"),
        translatable(
            "Like perplexity, but for each character, so that it compares models that cut text differently. Lower is "
            "better."
        ),
    ),
    "blanks": (
        translatable("Blanks"),
        translatable(
            "How often the model picks a sentence's missing word out of ten. Every kind of model can take this test."
        ),
    ),
    "spearman": (
        translatable("Word pairs, and Spearman's correlation"),
        translatable(
            "Whether the cosines put pairs of words in the same order as a list of ratings does. 1 is the same order,"
            " and 0 is no relation."
        ),
    ),
    "recall": (
        translatable("Recall@K and NDCG"),
        translatable(
            "One item of a basket is hidden, and the model suggests K. Recall is how often it is among them, and NDCG"
            " also rewards an early place. Popularity, item-kNN and EASE are simple methods to beat."
        ),
    ),
    "interval": (
        translatable("95% interval"),
        translatable(
            "The range in which the true figure probably lies. Where two intervals overlap much, the difference may "
            "be chance."
        ),
    ),
    "p": (
        translatable("p-value"),
        translatable(
            "How often chance alone would give a difference this large. Under 0.05 is usually taken as real. A "
            "corrected one allows for the many words that were tested."
        ),
    ),
    "ratio": (
        translatable("Keyword, and log ratio"),
        translatable(
            "A keyword is much more frequent in one group than in the others. A log ratio of 1 means twice as "
            "frequent, and 2 means four times."
        ),
    ),
    "concordance": (
        translatable("Concordance"),
        translatable("Every place where a word occurs, lined up on the word."),
    ),
}
_BY_PANEL = {
    "map": "vector umap kinds joined cosine",
    "axes": "axis cosine interval kinds",
    "pairs": "vector cosine kinds",
    "sentences": "perplexity chain markers log fit temperature",
    "how": "one-hot vector hidden softmax negatives huffman attention loss gradient "
    "order smoothing markers kinds joined cosine",
    "counts": "order smoothing chain perplexity markers",
    "questions": "ratio interval p held-out",
    "compare": "perplexity loss held-out blanks bits spearman recall "
    "sweep seed epoch interval neighbours cosine smoothing",
    "neighbours": "neighbours cosine sure",
    "analogy": "3cos cosine",
    "training": "loss perplexity held-out epoch",
    "passages": "concordance",
    "topics": "topic seed interval",
    "classes": "neighbours interval cosine",
    "outliers": "neighbours cosine",
    "duplicates": "cosine neighbours",
    "sidebar": "token vocabulary language-model word2vec preset run",
}


def terms_of(panels: Iterable[str]) -> dict[str, str]:
    """Give the terms that these panels use, each with its meaning, those of the first panel first."""
    entries = (GLOSSARY[key] for panel in panels for key in _BY_PANEL.get(panel, "").split())
    return {tr(term): tr(meaning) for term, meaning in entries}
