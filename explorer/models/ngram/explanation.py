"""Unrolls the smoothing's recursion for one token, into amounts that add up to its probability."""

from collections.abc import Sequence

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.smoothing.base import OrderEstimate
from explorer.models.terms import Term
from explorer.text.vocabulary import Vocabulary


def context_label(history: Array, order: int, vocabulary: Vocabulary) -> Message:
    if order == 1:
        return Message("on its own")
    context = " ".join(vocabulary.label(word) for word in history[len(history) + 1 - order :])
    return Message("after “{context}”", context=context)


def terms_of(steps: Sequence[OrderEstimate], history: Array, vocabulary: Vocabulary) -> list[Term]:
    """From the longest context down. Each order is weighted by what all longer ones passed on."""
    terms, reaching = [], 1.0
    for step in reversed(steps):
        if step.used[0] and reaching:
            count, total, own = int(step.counts[0]), int(step.totals[0]), float(step.own[0])
            source = context_label(history, step.order, vocabulary)
            terms.append(Term(source, reaching, own, count, round(count - own * total, 9), total))
            reaching *= float(step.weight[0])
    if reaching:
        terms.append(Term(Message("any word alike"), reaching, 1 / vocabulary.outcomes, 1, 0, vocabulary.outcomes))
    return terms
