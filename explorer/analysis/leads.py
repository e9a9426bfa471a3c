"""From a point of a chart, or a row of a table, to its passages."""

from explorer.analysis.axes.finding import Positions
from explorer.analysis.change.finding import Change
from explorer.analysis.counting.concordance import Concordance, hits_in
from explorer.analysis.counting.keywords import Keywords
from explorer.analysis.counting.trend import Trend
from explorer.analysis.findings import Lead
from explorer.analysis.groups import group_documents
from explorer.analysis.senses import Senses
from explorer.base.reporter import Reporter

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
