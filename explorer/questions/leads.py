"""From a point of a chart, or a row of a table, to its passages."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.reporter import Reporter
from explorer.questions.concordance import Concordance, hits_in
from explorer.questions.finding import Lead, TextFinding
from explorer.questions.groups import group_documents


class Leading(TextFinding):
    """A finding whose points lead to passages: by default, to the hits of the lead's words in the lead's group."""

    def passages_behind(self, lead: Lead, reporter: Reporter) -> Concordance:
        corpus = self.text_or_refuse()
        grouping = self.grouping or group_documents(corpus)
        if lead.group is not None:
            grouping = grouping.narrowed(lead.group)
        found = hits_in(corpus, lead.words, grouping, lead.near, reporter)
        if lead.near and not found.total:  # A word's neighbour needn't ever stand beside it.
            return hits_in(corpus, lead.near, grouping, "", reporter)
        return found

    def typical_uses(self, word: str, starts: Array, sense: str = "") -> Concordance:
        """Present the uses of a word that this finding chose itself, by their places among the tokens."""
        corpus = self.text_or_refuse()
        return Concordance(
            provenance=self.provenance,
            corpus=corpus,
            words=word,
            grouping=self.grouping or group_documents(corpus),
            starts=starts,
            lengths=np.ones_like(starts),
            typical=True,
            sense=sense,
        )
