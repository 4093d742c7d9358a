"""The Replay law: world, pipeline, seed and inputs fix every byte."""

import copy
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import (
    NAMES,
    Hiccups,
    choose,
    in_another_process,
    repickled,
    started,
    wander,
    wander_all,
)

import wordglass

SETUPS = {name: {"world": name} for name in NAMES} | {
    "hall in German, dim": {"world": "hall", "locale": "de", "filters": ["dim"]},
    "hall with dice": {"world": "hall", "filters": ["typos", "confusion", "drift"]},
    "cooking in made-up words": {"world": "cooking", "locale": "de", "filters": ["invented-words"]},
    "hall with undo": {"world": "hall", "undo": True},
    "hall with a Python filter": {"world": "hall", "filters": [Hiccups()]},
}
every_setup = pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)


def through_a_snapshot(env):
    snapshot = env.snapshot()
    env.step("drop everything")
    env.reset()
    env.restore(snapshot)
    return env


COPIES = [wordglass.Env.fork, copy.copy, copy.deepcopy, repickled, through_a_snapshot]


@every_setup
def test_across_fork_pickle_and_snapshot(setup):
    expected = wander(started(**setup, max_steps=12), 2, 30)
    for between in COPIES:
        assert wander(started(**setup, max_steps=12), 2, 30, between) == expected, between


def test_across_processes():
    envs = [started(**setup, max_steps=15) for setup in SETUPS.values()]
    for env in envs:
        wander(env, 3, 8)
    assert in_another_process(wander_all, envs, 4, 20) == wander_all(envs, 4, 20)


@every_setup
def test_on_any_number_of_threads(setup):
    def log(threads):
        envs, dice = (
            wordglass.make_vec(**setup, num_envs=6, threads=threads, max_steps=8),
            random.Random(5),
        )
        texts, info = envs.reset(seed=5)
        steps = [texts]
        for _ in range(20):
            lines = [choose(dice, commands) for commands in info["admissible_commands"]]
            texts, *arrays, info = envs.step(lines)
            steps.append((texts, [array.tolist() for array in (*arrays, *info.values())]))
        return steps

    assert log(1) == log(2) == log(5)


def test_on_python_threads():
    def log(seed):
        return wander(started(filters=[Hiccups()], seed=seed), seed, 30)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(log, range(4))) == list(map(log, range(4)))


@pytest.mark.parametrize("copied", COPIES[:4])
def test_a_copy_keeps_an_open_question_and_goes_its_own_way(copied):
    env = started()
    assert env.step("take the suitcase")[4]["outcome"] == "question"
    twin = copied(env)
    assert twin.step("the red one")[0] == "You take the large red suitcase."
    assert env.step("the blue one")[0] == "You take the small blue suitcase."
    assert ["in", "red_suitcase", "hall"] in env.facts()


def test_a_snapshot_is_restored_many_times_and_after_pickling():
    env = started()
    env.step("take the suitcase")
    snapshot = env.snapshot()
    for moment in (snapshot, snapshot, repickled(snapshot)):
        env.restore(moment)
        assert env.step("red")[0] == "You take the large red suitcase."
