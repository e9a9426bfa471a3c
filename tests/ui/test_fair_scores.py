from tests.texts import topic_text, zipf_text


def test_the_sidebar_says_how_much_of_the_text_repeats(user, write):
    user.open(write(topic_text(800) * 4))
    assert "75% of the text repeats" in user.window.text.warnings.text()


def test_nonsense_has_the_worse_perplexity_in_the_table_and_in_the_chain(user, write):
    user.open(write(zipf_text(2500, words=5000)))
    user.train("ngram")
    panel = user.window.sentences
    user.window.reveal(panel)
    panel.input.setPlainText("blorp zint quaff\nw5 w7 w4")
    user.settle()
    nonsense, known = (row.score.perplexity for row in panel.grid.rows)
    assert nonsense > known
    assert panel.chain.chains[0].perplexity > known
    assert "ten-millionth" in panel.chain.remark
