"""The sidebar's view of the text: what is open, how large it is and how it was split."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.text.settings import TOKENIZERS
from explorer.text.sources import SAMPLE, SAMPLE_NAME
from explorer.ui.map.picture import font_warning
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import STRETCH, Elided, Label, Notice, button, column, row


class TextPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self.name, self.figures, self.preview = (
            Elided(role="title"),
            Label(role="muted", wrap=True),
            Elided(role="muted"),
        )
        self.problem, self.warnings = Notice(), Notice("note")
        self.open_button = button(
            "Open…", app.open_asked.emit, tip="Open a text, a workspace or an ARPA file. Or drop one on the window."
        )
        self.sample_button = button(
            "Sample", lambda: app.text.open(SAMPLE), tip="Two million words of State of the Union addresses"
        )
        self.details_button = button(
            "", app.text_details_asked.emit, "link", "See how the text was split, and change it"
        )
        app.theme.decorate(self.open_button, "folder-open-outline")
        app.theme.decorate(self.sample_button, "book-open-variant")
        self.setLayout(
            column(
                row(Label("Text", "heading"), STRETCH, self.details_button),
                self.name,
                self.figures,
                self.preview,
                self.problem,
                self.warnings,
                row(self.open_button, self.sample_button),
                spacing=SMALL,
            )
        )
        app.text.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        text, corpus = self._app.text, self._app.text.corpus
        self.problem.say(text.error)
        if text.loading or corpus is None:
            self.name.setText(
                SAMPLE_NAME if text.loading == SAMPLE else Path(text.loading).name if text.loading else "No text"
            )
            self.figures.setText("Reading…\n" if text.loading else "Open a file, or drop one on the window.")
            self.preview.setText("")
            self.warnings.say("")
            self.details_button.setText("Settings")
            return
        self.name.setText(corpus.name)
        self.figures.setText(
            f"{corpus.tokens:,} tokens, {corpus.sentences:,} sentences\n"
            f"{len(corpus.vocabulary):,} words in the vocabulary"
        )
        self.preview.setText(" | ".join(token[:40] for token in corpus.sentence(0, 20)))
        self.details_button.setText(
            f"Split: {TOKENIZERS[corpus.settings.tokenizer].lower().replace('chinese', 'Chinese')}"
        )
        warnings = [*corpus.warnings, font_warning("".join(corpus.vocabulary.words[:200]), self.font())]
        shown = [str(warning) for warning in warnings if warning]
        self.warnings.say("\n".join(shown[:2] + [f"And {len(shown) - 2} more: see the Text tab."] * (len(shown) > 2)))
