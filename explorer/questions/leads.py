"""From a point of a chart, or a row of a table, to its passages."""

from explorer.base.reporter import Reporter
from explorer.questions.axis.finding import Positions
from explorer.questions.change.finding import Change
from explorer.questions.concordance import Concordance, hits_in
from explorer.questions.finding import Lead
from explorer.questions.groups import group_documents
from explorer.questions.keywords import Keywords
from explorer.questions.senses import Senses
from explorer.questions.trend import Trend

Leading = Trend | Keywords | Change | Positions | Senses


def passages_behind(finding: Leading, lead: Lead, reporter: Reporter) -> Concordance:
    """A word's neighbour needn't ever stand beside it, and then the neighbour's own passages are the answer."""
    corpus = finding.text_or_refuse()
    if isinstance(finding, Senses):
        return finding.passages(lead.group)
    if isinstance(finding, Change) and lead.group is None and finding.typical is not None:
        return finding.typical_passages(lead.words)
    grouping = finding.grouping or group_documents(corpus)
    grouping = grouping if lead.group is None else grouping.narrowed(lead.group)
    found = hits_in(corpus, lead.words, grouping, lead.near, reporter)
    return hits_in(corpus, lead.near, grouping, "", reporter) if lead.near and not found.total else found
