import pytest
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

import explorer
from explorer.base.messages import format_probability
from explorer.runs.mixing import mix
from explorer.ui.panels.how.panel import HowPanel


@pytest.fixture
def how(user):
    panel = HowPanel(user.app)
    panel.setParent(user.window, Qt.WindowType.Window)
    panel.resize(1000, 560)
    panel.show()
    return panel


def choose(user, run):
    user.app.runs.add([run], replacing=True)
    user.settle()


def drawn(diagram):
    """As SVG, which holds the text that was painted."""
    picture, buffer = QSvgGenerator(), QBuffer()
    picture.setOutputDevice(buffer)
    with QPainter(picture) as painter:
        diagram.draw(painter, QSize(1000, 520))
    svg = bytes(buffer.data()).decode()
    assert "<image" not in svg
    return svg


def test_stepping_shows_each_words_own_probability(user, how, trained):
    page = how.model
    assert "click Train" in page.hint.text()
    for name in ("ngram", "nnlm", "rnnlm"):
        choose(user, trained[name])
        if name == "ngram":  # the sentence stays for the others
            user.type(page.input, "the cat tows a zebra")
        for number, token in enumerate(trained[name].score("the cat tows a zebra").tokens, 1):
            assert page.counter.text() == f"{number} / 6"
            assert f"gets probability {format_probability(token.probability)}:" in drawn(page.diagram)
            user.click(page.next_button)
    user.click(page.previous_button)
    assert "“</s>” gets" in page.diagram.accessibleDescription()
    page.diagram.repaint()
    user.qtbot.mouseClick(page.diagram, Qt.MouseButton.LeftButton, pos=page.diagram.word_boxes[2].center().toPoint())
    assert "“tows” gets" in page.diagram.accessibleDescription()

    choose(user, mix([trained["ngram"], trained["nnlm"]]))
    assert page.hint.isVisible()
    assert "mixture" in page.hint.text()
    assert not page.next_button.isEnabled()


def test_a_run_in_training_and_an_imported_one_say_why_they_have_no_steps(user, how, trained, tmp_path):
    user.train("ngram", wait=False)
    assert "still training" in how.model.hint.text()
    user.settle()
    assert how.model.diagram.isVisible()
    explorer.export_vectors(trained["cbow"], tmp_path / "vectors.txt")
    user.open(tmp_path / "vectors.txt")
    assert "imported" in how.model.hint.text()
    user.click(how.choices["one-hot"])
    assert how.one_hot.diagram.isVisible()


def test_every_objective_draws_its_loss(user, how, topics):
    for model, objective in (("cbow", "negative"), ("skipgram", "hierarchical"), ("skipgram", "softmax")):
        choose(user, explorer.train(topics, model, objective=objective, dimensions=16, epochs=1, threads=1))
        before = how.model.input.text()
        user.click(how.model.another_button)
        assert how.model.input.text() not in ("", before)
        assert f"with a loss of {how.model.diagram.step.loss:.2f}" in drawn(how.model.diagram)
    user.type(how.model.input, "zebra")
    assert "two words" in how.model.problem.text()
    user.click(how.model.another_button)
    assert how.model.diagram.isVisible()
    assert not how.model.problem.isVisible()


def test_one_hot_vectors_stand_beside_the_learned_ones(user, how, trained):
    choose(user, trained["skipgram"])
    user.click(how.choices["one-hot"])
    assert len(how.one_hot.diagram.contrast.words) == 3
    user.type(how.one_hot.input, "cat, dog")
    cosine = trained["skipgram"].vectors.similarity("cat", "dog")
    assert f"cosine 0 as one-hot vectors, and {cosine:.2f} as learned" in drawn(how.one_hot.diagram)
    user.type(how.one_hot.input, "cat, dgo")
    assert "isn't in the vocabulary" in how.one_hot.problem.text()


def test_a_state_is_restored_while_hidden_and_junk_takes_the_defaults(user, how, trained):
    state = {"page": "one-hot", "sentence": "the dog bites", "step": "3", "words": "car, bus"}
    how.hide()
    user.app.runs.add([trained["ngram"]])
    how.restore(state)
    assert how.state() == state
    how.show()
    user.settle()
    assert how.one_hot.diagram.contrast.words == ["car", "bus"]
    user.click(how.choices["model"])
    assert "“bites” gets" in how.model.diagram.accessibleDescription()
    for junk in (
        {},
        {"page": "?", "step": "-²", "sentence": "北京 欢迎", "words": "no such"},
        {"step": "999", "page": []},
    ):
        how.restore(junk)
        user.settle()
        assert how.model.diagram.isVisible()
        assert how.model.input.text() == how.model.diagram.walk.examples[0]


def test_chinese_takes_the_place_of_an_english_sentence(user, how, trained, corpus_of):
    choose(user, trained["ngram"])
    user.type(how.model.input, "the cat eats")
    choose(user, explorer.train(corpus_of("我们 喜欢 <b> 北京\n" * 3, tokenizer="whitespace", min_count=1), "ngram"))
    svg = drawn(how.model.diagram)
    assert ">北京<" in svg
    assert ">&lt;b&gt;<" in svg


def test_tab_reaches_every_control_from_left_to_right(user, how, trained):
    choose(user, trained["ngram"])
    page = how.model
    controls = [*how.choices.values(), page.input, page.another_button, page.previous_button, page.next_button]
    controls[0].setFocus()
    for control in (*controls, page.diagram):
        assert how.focusWidget() is control
        assert control.accessibleName()
        user.qtbot.keyClick(control, Qt.Key.Key_Tab)


def test_the_diagram_grows_with_the_font_as_far_as_there_is_room(how):
    diagram, screen, font = how.model.diagram, QSize(2560, 1400), how.font()
    before = diagram.scale_in(screen)
    font.setPointSizeF(1.5 * font.pointSizeF())
    diagram.setFont(font)
    assert diagram.scale_in(screen) == pytest.approx(1.5 * before, rel=0.1)
    assert diagram.scale_in(QSize(1000, 520)) < 1.1


def test_the_clicker_follows_a_word_through_attention_and_the_sizes_are_drawn(user, how, trained):
    choose(user, trained["transformer"])
    state = {"page": "query", "sentence": "the cat eats the dog", "step": "4", "layer": "0", "head": "1"}
    how.restore(state)
    user.settle()
    diagram = how.model.diagram
    for stage in range(1, 6):
        svg = drawn(diagram)
        assert f">{stage}. " in svg
        assert (">−∞<" in svg) == (stage >= 3)
        assert (f">{diagram.step.weights[0, 1, 3].max():.0%}<" in svg) == (stage >= 4)
        assert how.advance(1) == (stage < 5)
    assert how.state() == state | {"stage": "5", "words": ""}
    diagram.repaint()
    user.qtbot.mouseClick(diagram, Qt.MouseButton.LeftButton, pos=diagram.word_boxes[2].center().toPoint())
    assert "“cat” takes" in diagram.accessibleDescription()

    choose(user, trained["skipgram"])
    assert "choose a Transformer" in how.model.hint.text()
    user.click(how.choices["growth"])
    assert "The table of trigrams has" in drawn(how.sizes.diagram)
    user.choose(how.sizes.topic, "cost")
    assert f"scores {len(trained['skipgram'].vectors)} vectors" in drawn(how.sizes.diagram)
    assert how.state()["page"] == "cost"
    for page, heading in ("negatives", "Of the negatives"), ("subsampling", "the filled ones are kept"):
        how.restore({"page": page})
        user.settle()
        assert heading in drawn(how.sizes.diagram)
        assert "Full softmax" not in drawn(how.sizes.diagram)
    how.restore({"page": "cooccurrence", "words": "car, bus"})
    user.settle()
    assert "“car” and “bus” have cosine" in drawn(how.sizes.diagram)
    assert not how.advance(1)
