import pytest
from PySide6.QtCore import Qt

from explorer.models.registry import MODELS
from explorer.ui.panels.sentences.grid import LEADING
from tests.texts import ANIMALS, THREE_SENTENCES


@pytest.mark.parametrize("model", MODELS)
def test_train_then_explore_every_panel(user, qtbot, small, model):
    window = user.window
    assert "12,000 tokens, 1,500 sentences" in window.text.figures.text()
    user.train(model, **small[model])
    (run,) = user.app.runs.runs
    assert run.settings.items() >= small[model].items()
    assert "trained in" in window.training.status.text()
    assert len(window.training.plot.chart.series[1].y) == len(run.curves["held-out"]) >= 3

    canvas = window.map.canvas
    assert window.map.status.text().startswith("UMAP of 45 of 45 words. It keeps ")
    qtbot.wait(500)  # for the words to glide into place
    canvas.repaint()
    word = int(canvas.painter.labelled[-1])
    qtbot.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=canvas.painter.label_box(word).center().toPoint())
    user.settle()
    assert window.neighbours.input.text() == run.vectors.words[word]

    user.type(window.neighbours.input, "Cat")
    assert window.neighbours.results.words[0] in ANIMALS
    assert canvas.marks[0].label == "cat"

    window.reveal(window.analogy)
    for field, word in zip(window.analogy.inputs, ("cat", "eats", "bus"), strict=True):
        user.type(field, word)
    assert window.analogy.answer.text() == run.vectors.analogy("cat", "eats", "bus")[0].word

    window.reveal(window.sentences)
    user.type(window.sentences.input, "The cat eats a zebra", enter=False)
    (row,) = window.sentences.grid.rows
    assert row.score.tokens[:4] == run.score("the cat eats a zebra").tokens[:4]
    assert "Unknown: zebra" in window.sentences.chain.remark
    assert ("perplexity" in window.sentences.grid.cell(0, 0).text()) == (model not in ("cbow", "skipgram"))
    user.click_cell(window.sentences.grid, 0, LEADING + 2)
    assert "“eats” gets" in window.sentences.why.heading.text()
    assert len(window.sentences.why.expected.words) == 10


@pytest.mark.parametrize("model", MODELS)
def test_three_sentences_fill_every_panel(user, write, model):
    user.open(write(THREE_SENTENCES))
    user.train(model)
    user.click(user.window.neighbours.chips.buttons["sam"])
    assert len(user.window.neighbours.results.words) == 9
    assert user.window.map.status.text() == "Live layout of 10 of 10 words."
    user.window.reveal(user.window.sentences)
    user.settle()
    assert len(user.window.sentences.grid.rows) == 1


def test_chinese_goes_the_same_way(user, write):
    user.open(write("我们喜欢北京。他们喜欢上海。我们学习历史。他们学习音乐。\n" * 5))
    assert user.window.text.preview.text() == "我们 | 喜欢 | 北京"
    user.train("ngram")
    user.window.reveal(user.window.sentences)
    user.window.sentences.input.setPlainText("北京喜欢我们\n我们喜欢北京\n甲乙")
    user.settle()
    assert [row.rank for row in user.window.sentences.grid.rows] == [2, 1, 0]  # unknown words aren't ranked
