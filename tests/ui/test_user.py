"""The window tests' user can do only what a person could."""

import pytest

from explorer.ui.widgets.basics import Choice


@pytest.fixture
def choice(qtbot):
    made = Choice("Fruit", {"a": "Apple", "b": "Banana", "c": "Cherry"})
    qtbot.addWidget(made)
    made.show()
    return made


def test_choosing_passes_over_a_disabled_entry_and_activates_the_wanted_one_alone(user, choice):
    activated = []
    choice.activated.connect(activated.append)
    choice.model().item(1).setEnabled(False)
    user.choose(choice, "c")
    assert activated == [2]
    assert not choice.view().isVisible()


def test_what_is_out_of_a_persons_reach_cannot_be_chosen(user, choice):
    with pytest.raises(AssertionError, match="doesn't offer"):
        user.choose(choice, "d")
    choice.model().item(1).setEnabled(False)
    with pytest.raises(AssertionError, match="can't be chosen"):
        user.choose(choice, "b")
    choice.hidePopup()
    choice.setEnabled(False)
    with pytest.raises(AssertionError, match="disabled"):
        user.choose(choice, "c")
    choice.hide()
    with pytest.raises(AssertionError, match="hidden"):
        user.choose(choice, "c")
    assert choice.value == "a"
