from dataclasses import replace

import explorer
from explorer.base import messages
from explorer.models.pretrained.gallery import GALLERY
from explorer.runs.adopting import translate_names
from explorer.ui.galleries import ModelGallery
from tests.tiny_models import build_royal_bert
from tests.ui.inspecting import readable


def test_a_model_from_a_folder_scores_under_the_same_words_and_shows_its_attention_and_senses(
    user, gpt, trained, monkeypatch
):
    window = user.window
    user.app.runs.add([trained["ngram"], trained["skipgram"]])
    user.click(window.model.pretrained_button)
    gallery = window.findChild(ModelGallery)
    user.type(gallery.other, gpt.settings["source"], enter=False)
    user.click(gallery.other_button)
    window.reveal(window.sentences)
    user.type(window.sentences.input, "The cat, a dog", enter=False)
    grid = window.sentences.grid
    columns = {row.run.model: own for row, own in zip(grid.rows, grid.columns, strict=True)}
    assert [columns["pretrained"][n] for n in (0, 1, 3, 4)] == columns["ngram"][:4]
    window.reveal(window.how)
    user.settle()
    user.choose(window.how.model.head, "0")
    first_head = window.how.model.diagram.grab().toImage()
    user.choose(window.how.model.head, "1")
    assert window.how.model.diagram.walk.head == 1
    assert window.how.model.diagram.grab().toImage() != first_head
    user.choose(window.how.model.head, "0")
    assert window.how.model.diagram.grab().toImage() == first_head
    assert set(window.how.model.diagram.walk.words) <= readable(window.how.model.diagram, monkeypatch, hidden_too=False)
    window.reveal(page := window.questions.senses)
    user.type(page.form.words, "cat")
    user.click_cell(page.table, 0)
    assert window.passages.isVisible()
    assert page.study.results.finding.word == "cat"


def test_sentences_says_when_a_line_is_in_another_language(user, gpt):
    panel = user.window.sentences
    user.app.runs.add([gpt])
    user.window.reveal(panel)
    panel.input.setPlainText("我们喜欢小猫")
    user.settle()
    assert "wasn't made for Chinese" in panel.problem.text()
    panel.input.setPlainText("我们喜欢___")
    user.settle()
    assert "wasn't made for Chinese" in panel.next.caption.text()
    panel.input.setPlainText("the cat")
    user.settle()
    assert not panel.problem.text()


def test_analogy_offers_ready_made_vectors_and_one_click_gives_the_queen(user, trained, tmp_path, monkeypatch):
    monkeypatch.setitem(GALLERY, "bert", replace(GALLERY["bert"], source=str(build_royal_bert(tmp_path / "royal"))))
    monkeypatch.setattr("explorer.runs.adopting.parse_name", lambda name: (GALLERY[name].source, ""))
    user.window.reveal(panel := user.window.analogy)
    user.settle()
    assert panel.ready_button.isVisible()
    assert "With the ready-made vectors of BERT, king − man + woman gives queen" in panel.offer.text()
    user.app.runs.add([trained["ngram"]])
    assert not panel.ready_button.isVisible()  # until it is known whether its own vectors will do
    user.settle()
    assert "too small for king − man + woman" in panel.offer.text()
    user.click(panel.ready_button)
    assert panel.answer.text() == "queen"
    assert not panel.ready_button.isVisible()
    assert {"king − man + woman ≈ queen", "≈ queen"} & readable(panel.plot, monkeypatch, hidden_too=False)


def test_ready_made_vectors_from_the_command_line_are_named_in_the_windows_language(tmp_path, monkeypatch):
    run = explorer.pretrained(build_royal_bert(tmp_path / "royal"))
    renamed = replace(run, name="My vectors")
    english = run.name
    monkeypatch.setattr(messages, "_translate", lambda template: template.replace(" vectors", " 向量"))
    translate_names([renamed, run])
    assert run.name == english.replace(" vectors", " 向量") != english
    assert renamed.name == "My vectors"
