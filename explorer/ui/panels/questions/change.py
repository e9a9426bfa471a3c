"""The words whose use differs between the groups."""

from PySide6.QtWidgets import QSpinBox

from explorer.base.messages import paragraph, tr, translated
from explorer.models.registry import MODELS
from explorer.questions.change.finding import METHODS, Change
from explorer.questions.change.study import CHANGE_MODELS, change
from explorer.questions.finding import Lead
from explorer.ui.jobs import Lane
from explorer.ui.pages.page import MOST_ROWS, Work, preset_choice
from explorer.ui.pages.question import QuestionPage
from explorer.ui.pages.study import WordStudyPage
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Label, column, holding, row, tooltip

_FLOORS = 100, 300, 1000  # of a listed word's count
_USUAL_FLOOR, _PLENTY = 300, 50


class ChangePage(QuestionPage[Change], WordStudyPage[Change]):
    lane = Lane.TRAINING

    def __init__(self, app: App) -> None:
        explanation = tr(
            "Which words are used differently? Choose the groups at the left, such as decades or authors, and click "
            "Start. It trains what it needs."
        )
        super().__init__(app, Change, "change", tr("A word's path"), explanation)
        self.method = Choice(tr("Method"), {"": tr("Automatic method")} | translated(METHODS))
        tip = tr("One model suits most texts. A model for each group needs half a million words in every group.")
        self.method.setToolTip(tooltip(tip))
        self.model = Choice(tr("Model"), {name: tr(MODELS[name].label) for name in CHANGE_MODELS})
        self.model.setToolTip(tooltip(tr("The model to train.")))
        self.preset = preset_choice()
        self.seed = QSpinBox(maximum=999_999, value=1)
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setToolTip(tooltip(tr("The same seed gives the same result.")))
        floors = {str(count): tr("Used {count} times or more", count=count) for count in _FLOORS}
        self.floor = Choice(tr("Words to list"), {"0": tr("All words")} | floors)
        self._suited: Change | None = None  # the finding for which the floor was chosen
        self.words.setToolTip(
            tooltip(tr("First come the words whose change is largest beyond what chance could give."))
        )
        form = row(self.method, self.model, self.preset, Label(tr("Seed")), self.seed, self.start_button, STRETCH)
        listing = holding(column(self.word_list(), self.floor, spacing=SMALL))
        app.theme.hide_on_stage(self.floor)
        self.lay_out_study(form, row(listing, self.figure, grow=self.figure, spacing=LARGE))
        self.floor.activated.connect(self.list_anew)
        self.words.row_picked.connect(lambda place: self.follow(Lead(self.words.cell(place, 0).text())))

    def prepare(self) -> Work[Change]:
        corpus, chosen = self.grouped()
        if not chosen["groups"] and self.app.groups.grouping:  # which `change` would otherwise make two
            chosen["into"] = self.app.groups.grouping.into
        chosen |= {"method": self.method.value or None, "model": self.model.value, "preset": self.preset.value}
        chosen["seed"] = self.seed.value()
        return lambda reporter, _: change(corpus, reporter=reporter, **chosen)

    def list_words(self, finding: Change) -> None:
        counts = dict(zip(finding.words, finding.counts.sum(0).tolist(), strict=True))
        rows = []
        moves = finding.moved(0)
        if finding is not self._suited:  # where much has changed, the main words say more than the set formulas
            self._suited = finding
            changed = [counts[move.word] for move in moves if move.real]
            self.floor.show_value(str(_USUAL_FLOOR) if sum(n >= _USUAL_FLOOR for n in changed) >= _PLENTY else "0")
        for move in ([each for each in moves if counts[each.word] >= int(self.floor.value)] or moves)[:MOST_ROWS]:
            p_value = finding.p_value(move.word)
            if p_value is None:
                figures = f"{move.distance:.2f}", f"{move.noise:.2f}"
            else:
                figures = f"{move.distance:.1%}", f"{p_value:.3f}"
            rows.append((move.word, *figures, "" if move.real else tr("noise")))
        headers = (tr("Moved"), tr("Noise")) if finding.p_values is None else (tr("Size"), tr("p-value"))
        self.words.set_headers([tr("Word"), *headers, ""])
        self.words.fill(rows, (1, 2))

    def show_word(self, finding: Change, word: str) -> str:
        return paragraph(finding.summary, finding.verdict(word))
