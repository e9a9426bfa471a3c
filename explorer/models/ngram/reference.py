"""An n-gram model with modified Kneser-Ney smoothing (Chen and Goodman 1998), written plainly.

The tests hold `counting` and `smoothing` to this. For a word w after a context h:

    P(w | h) = (a(h w) - D(a(h w))) / S(h) + gamma(h) P(w | h')

    a(h w)     the adjusted count: see `adjusted_counts`
    D(a)       the discount: see `estimate_discounts`
    S(h)       the sum of a(h v) over all words v
    gamma(h)   the back-off weight, which is what the discounts set free: the sum of D(a(h v)), over S(h)
    h'         h without its oldest word. Below the empty context lies the uniform distribution

For example:

    model = KneserNey([["i", "am", "sam"], ["sam", "i", "am"]], order=2)
    model.probability(("i",), "am")
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from explorer.text.tokenizer import END, START, UNKNOWN

Ngram = tuple[str, ...]


def count_ngrams(sentences: Sequence[Sequence[str]], order: int) -> Counter[Ngram]:
    counts: Counter[Ngram] = Counter()
    for sentence in sentences:
        tokens = (START, *sentence, END)
        for first in range(len(tokens) - order + 1):
            counts[tokens[first : first + order]] += 1
    del counts[(START,)]  # <s> is only ever context
    return counts


def adjusted_counts(sentences: Sequence[Sequence[str]], order: int, highest_order: int) -> Counter[Ngram]:
    """Return raw counts at the highest order, and below it how many distinct words come before each n-gram.

    A lower order matters most where the longer context is new. "Francisco" is frequent, but it
    follows only "San", so it is a poor guess there.
    """
    counts = count_ngrams(sentences, order)
    if order == highest_order:
        return counts
    continuation_counts = Counter(longer[1:] for longer in count_ngrams(sentences, order + 1))
    for ngram in counts:
        if ngram[0] != START:  # nothing comes before <s>, so those keep their raw counts
            counts[ngram] = continuation_counts[ngram]
    return counts


def estimate_discounts(counts: Iterable[int]) -> list[float]:
    """Return D(0) to D(3). D(k) = k - (k + 1) Y n[k + 1] / n[k], where n[k] n-grams have the count k."""
    n = Counter(counts)
    if n[1] and n[2] and n[3]:
        y = n[1] / (n[1] + 2 * n[2])
        discounts = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
        if min(discounts) > 0:
            return [0, *discounts]
    return [0, 0.5, 1, 1.5]  # the text is too small or too regular for an estimate


class KneserNey:
    def __init__(self, sentences: Sequence[Sequence[str]], order: int) -> None:
        self.order = order
        self.outcomes = {word for sentence in sentences for word in sentence} | {UNKNOWN, END}
        self.followers: dict[Ngram, Counter[str]] = {}  # followers[h][w] is a(h w)
        self.discounts: dict[int, list[float]] = {}  # for each order
        for n in range(1, order + 1):
            counts = adjusted_counts(sentences, n, order)
            self.discounts[n] = estimate_discounts(counts.values())
            for ngram, count in counts.items():
                context, word = ngram[:-1], ngram[-1]
                self.followers.setdefault(context, Counter())[word] = count

    def probability(self, context: Ngram, word: str) -> float:
        """Return P(word | context), for a context of at most order - 1 words."""
        lower = self.probability(context[1:], word) if context else 1 / len(self.outcomes)
        if context not in self.followers:
            return lower
        followers = self.followers[context]
        discounts = self.discounts[len(context) + 1]  # D(3) serves larger counts too
        total = sum(followers.values())
        discounted = (followers[word] - discounts[min(followers[word], 3)]) / total
        backoff_weight = sum(discounts[min(count, 3)] for count in followers.values()) / total
        return discounted + backoff_weight * lower

    def probabilities(self, sentence: Sequence[str]) -> list[float]:
        """Return the probability of each word and then of </s>. Their product is that of the sentence."""
        words = [word if word in self.outcomes else UNKNOWN for word in sentence]
        tokens = (START, *words, END)
        probabilities = []
        for place in range(1, len(tokens)):
            context = tokens[max(0, place - self.order + 1) : place]
            probabilities.append(self.probability(context, tokens[place]))
        return probabilities
