import math

import numpy as np
import pytest

from explorer import LexiscopeError
from explorer.base.messages import Message, format_duration
from explorer.base.settings import describe
from explorer.models.registry import MODELS, PRESETS
from explorer.text.settings import TextSettings

SKIPGRAM = MODELS["skipgram"].settings


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"window": 0}, "Window can't be 0. Give a whole number from 1 to 100"),
        ({"window": 2.5}, "whole number"),
        ({"window": True}, "whole number"),
        ({"learning_rate": math.nan}, "Learning rate can't be nan"),
        ({"objective": "fast"}, "negative, hierarchical, softmax"),
        ({"widow": 3}, "“widow” is not a setting here.*window"),
    ],
)
def test_a_bad_value_is_refused_with_what_would_do(values, said):
    with pytest.raises(LexiscopeError, match=said):
        SKIPGRAM.from_values(values)


def test_numpy_numbers_become_plain_ones_that_json_can_hold():
    assert type(SKIPGRAM(window=np.int64(3)).window) is int


@pytest.mark.parametrize("settings", [TextSettings, *(entry.settings for entry in MODELS.values())])
def test_every_field_is_described_once(settings):
    assert sorted(each.name for each in describe(settings)) == sorted(settings().values())


@pytest.mark.parametrize("tokens", [1, 14, 200_000, 10**10])
@pytest.mark.parametrize("model", MODELS)
def test_every_preset_is_valid_and_distinct_at_any_size(model, tokens):
    chosen = {MODELS[model].settings.from_values(MODELS[model].preset(preset, tokens)) for preset in PRESETS}
    assert len(chosen) >= 3


def test_a_message_does_not_expand_what_its_arguments_hold():
    assert str(Message("{a} and {b}", a="{b}", b=1200)) == "{b} and 1,200"


def test_durations_take_a_fitting_unit():
    assert [format_duration(s) for s in (0.52, 45, 600, 9000, 10**6)] == ["0.5 s", "45 s", "10 min", "2.5 h", "12 days"]
