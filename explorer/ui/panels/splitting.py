"""The Text tab: the settings that turn a text into tokens, beside what they did."""

from PySide6.QtWidgets import QWidget

from explorer.text.corpus import Corpus
from explorer.text.settings import TextSettings
from explorer.ui.jobs import Latest
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, MEDIUM
from explorer.ui.widgets.basics import STRETCH, Elided, Notice, column, holding, row, scrolling
from explorer.ui.widgets.settings_form import SettingsForm
from explorer.ui.widgets.tables import Table

_SENTENCES, _TOKENS, _PHRASES = 40, 50, 200  # shown, at most


class SplittingPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._request = app, Latest(app.jobs)
        self._shown: Corpus | None = None
        self.form, self._locked, self._warnings = SettingsForm(TextSettings), Notice("muted"), Notice("note")
        self.summary, self._phrase_count = Elided(role="muted"), Elided(role="muted")
        self.sentences, self.phrases = Table("The first sentences, as tokens"), Table("Phrases")
        self._phrase_column = holding(column(self._phrase_count, self.phrases))
        self._phrase_column.setFixedWidth(240)
        self._phrase_column.hide()
        settings = scrolling(column(self._locked, self.form, self._warnings, STRETCH))
        settings.setFixedWidth(290)
        preview = column(self.summary, self.sentences)
        self.setLayout(row(settings, preview, self._phrase_column, grow=preview, margin=MEDIUM, spacing=LARGE))
        self.form.edited.connect(self._apply)
        app.text.changed.connect(self._show)

    def _apply(self) -> None:
        if not self.form.problems:
            self._app.text.change(self.form.effective)

    def _show(self) -> None:
        text, corpus = self._app.text, self._app.text.corpus
        self.form.setEnabled(text.adjustable)
        self._locked.say(
            ""
            if text.adjustable or not corpus
            else "This text came with a workspace. Open its own file to split it anew."
        )
        self.sentences.setEnabled(not text.loading)
        if not text.loading:
            self.form.show_values(changes=text.settings)
        if corpus is not None and corpus is not self._shown:
            self._shown, settings = corpus, corpus.settings
            unknown = corpus.vocabulary.type_counts[len(corpus.vocabulary) :].sum() / corpus.training.tokens
            self.summary.setText(
                f"{settings.encoding or 'Mixed encodings'}, minimum count {settings.min_count} "
                f"({unknown:.1%} of tokens unknown), "
                f"{corpus.validation.tokens:,} tokens held out for validation and {corpus.test.tokens:,} for testing"
            )
            self._warnings.say("\n".join(map(str, corpus.warnings[:50])))
            self._request.ask(lambda _: (_first_sentences(corpus), corpus.vocabulary.phrases()), self._show_preview)

    def _show_preview(self, preview: tuple[list[list[str]], list[tuple[str, int]]]) -> None:
        sentences, phrases = preview
        self.sentences.fill(sentences)
        self.sentences.horizontalHeader().setStretchLastSection(True)
        self.sentences.setColumnWidth(0, 100)
        self._phrase_column.setVisible(bool(self._shown and self._shown.settings.phrases))
        self._phrase_count.setText(
            f"{len(phrases):,} phrases joined" if phrases else "None joined: lower the threshold"
        )
        self.phrases.fill([(phrase, f"{count:,}") for phrase, count in phrases[:_PHRASES]], numeric=[1])


def _first_sentences(corpus: Corpus) -> list[list[str]]:
    numbers = range(min(_SENTENCES, corpus.sentences))
    return [[" | ".join(token[:40] for token in corpus.sentence(number, _TOKENS))] for number in numbers]
