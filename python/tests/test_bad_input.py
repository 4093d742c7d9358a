import gymnasium
import pytest
from support import started

import wordglass

STRINGS = {
    "empty": "",
    "blank": " \t\r\n",
    "megabyte": "take " * 200_000,
    "long chain": "z." * 2_000,
    "controls": "".join(map(chr, range(160))),
    "surrogates": "take \ud800 the \udfff apple",
    "megabyte of surrogates": "\ud800" * 1_000_000,
    "astral": "\U0001f9f3\U0010ffff\u202e\ufeff",
}


@pytest.mark.parametrize("line", STRINGS.values(), ids=STRINGS)
def test_any_string_gets_a_reply(line):
    class Echo(wordglass.Filter):
        def line(self, line, context):
            return line

    envs = wordglass.make_vec("hall", 2)
    envs.reset(seed=1)
    reply = started().step(line)[0]
    assert 0 < len(reply.encode()) < 100_000
    assert envs.step([line, "look"])[0][0] == started(filters=[Echo()]).step(line)[0] == reply


@pytest.mark.parametrize("action", [None, 3, b"look", ["look"]])
def test_anything_else_is_a_type_error(action):
    env = started(max_steps=1)
    with pytest.raises(TypeError, match="must be a str"):
        env.step(action)
    assert env.step("look") == started(max_steps=1).step("look")


@pytest.mark.parametrize(
    ("arguments", "valid"),
    [
        ({"world": "hal"}, ["hall", "cloak"]),
        ({"world": "hal", "rooms": 3}, ["hall", "cloak"]),
        ({"locale": "tlh"}, ["de", "en-AU"]),
        ({"locale": ""}, ["de", "en-AU"]),
        ({"filters": ["dimm"]}, ["dim", "blind"]),
        ({"filters": ["zzz"]}, ["dim", "blind"]),
        ({"filters": ["dim:shade=3"]}, ["facet"]),
        ({"filters": ["dim:facet=taste"]}, ["colour", "size"]),
        ({"pipeline": "lax"}, ["default", "strict"]),
        ({"info": ["scores"]}, ["score", "facts"]),
        ({"actor": "carol"}, ["alice", "bob"]),
        ({"render_mode": "human"}, ["ansi"]),
        ({"world": "coin", "room": 3}, ["rooms", "split", "max_steps"]),
        ({"world": "coin", "split": "exam"}, ["train", "dev", "test"]),
        ({"max_step": 3}, ["max_steps", "locale"]),
    ],
    ids=str,
)
def test_a_wrong_name_lists_the_valid_ones(arguments, valid):
    with pytest.raises(wordglass.Error) as raised:
        wordglass.make(**{"world": "hall", **arguments})
    assert all(name in str(raised.value) for name in valid), raised.value


@pytest.mark.parametrize("number", [-1, 2**64])
def test_numbers_out_of_range_are_named(number):
    with pytest.raises(wordglass.Error, match="seed"):
        started(seed=number)
    for name in ("max_steps", "num_envs", "threads"):
        with pytest.raises(wordglass.Error, match=name):
            wordglass.make_vec("hall", **{name: number})


@pytest.mark.parametrize(("name", "most"), [("num_envs", "100,000"), ("threads", "1,024")])
def test_a_count_that_would_exhaust_the_machine_is_refused(name, most):
    with pytest.raises(wordglass.Error, match=f"`{name}` must be from 1 to {most}"):
        wordglass.make_vec("hall", **{name: 2**31})


def test_a_step_needs_a_reset_first():
    with pytest.raises(gymnasium.error.ResetNeeded):
        wordglass.make("hall").step("look")
    with pytest.raises(gymnasium.error.ResetNeeded):
        wordglass.make_vec("hall", 2).step(["look", "look"])


def test_a_snapshot_of_another_world_is_refused():
    env = started()
    with pytest.raises(wordglass.Error, match="another world"):
        env.restore(started("cloak").snapshot())
    assert env.facts() == started().facts()
