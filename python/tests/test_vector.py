import multiprocessing
import os
import random
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from support import WIN_CLOAK, choose, repickled

import wordglass


def by_game(info, count):
    """The entries that the masks mark, as plain values."""

    def entry(column, index):
        return by_game(column, count)[index] if isinstance(column, dict) else column.tolist()[index]

    keys = [key for key in info if key[0] != "_"]
    return [
        {key: entry(info[key], it) for key in keys if info[f"_{key}"][it]} for it in range(count)
    ]


def plain(result):
    texts, *arrays, info = result
    return texts, [(array.dtype, array.tolist()) for array in arrays], by_game(info, len(texts))


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_agrees_with_gymnasiums_own(mode):
    ours = wordglass.make_vec("cloak", 3, max_steps=7, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: wordglass.make("cloak", max_steps=7)] * 3, autoreset_mode=mode)
    assert ours.observation_space == theirs.observation_space
    assert plain(ours.reset(seed=4)) == plain(theirs.reset(seed=4))
    dice, endings = random.Random(1), np.zeros(2, int)
    for line in WIN_CLOAK * 4:
        lines = (line, choose(dice, WIN_CLOAK), "wait")
        step = ours.step(lines)
        assert plain(step) == plain(theirs.step(lines))
        endings += [step[2].sum(), step[3].sum()]
        if mode is AutoresetMode.DISABLED and (over := step[2] | step[3]).any():
            resets = [plain(envs.reset(options={"reset_mask": over})) for envs in (ours, theirs)]
            assert resets[0] == resets[1]
    assert endings.all()


def test_gymnasium_makes_the_native_one_and_wraps_it():
    envs = gymnasium.make_vec("wordglass/cloak-v0", num_envs=2, threads=2)
    assert isinstance(envs, wordglass.VectorEnv)
    envs = DictInfoToList(RecordEpisodeStatistics(envs))
    assert envs.reset(seed=[3, 9])[0] in envs.observation_space
    infos = [envs.step([line, "wait"])[4] for line in WIN_CLOAK][-1]
    assert (infos[0]["episode"]["r"], infos[1]["seed"]) == (2, 9)
    envs.step(envs.action_space.sample())
    envs.close()


def test_a_pickle_and_a_fork_play_on():
    envs = wordglass.make_vec("hall", 2)
    envs.reset(seed=1)
    envs.step(np.array(["take the suitcase", "take the key"]))
    assert envs.fork(-1).step("gold")[0] == "You take the gold key."
    assert plain(repickled(envs).step(["red", "gold"])) == plain(envs.step(["red", "gold"]))


@pytest.mark.parametrize(
    ("actions", "error"),
    [(["look"], ValueError), ("ab", TypeError), (["take the apple", None], TypeError)],
)
def test_wrong_actions_move_no_game(actions, error):
    envs = wordglass.make_vec("hall", 2)
    envs.reset(seed=1)
    before = envs.fork(0).facts()
    with pytest.raises(error):
        envs.step(actions)
    assert envs.fork(0).facts() == before


def test_games_run_side_by_side():
    meeting = threading.Barrier(2, timeout=30)

    class Meet(wordglass.Filter):
        def line(self, line, context):
            meeting.wait()
            return line

    envs = wordglass.make_vec("hall", 2, threads=2, filters=[Meet()])
    envs.reset()
    assert envs.step(["take the apple"] * 2)[0] == ("You take the apple.",) * 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_forked_process_does_not_wait_for_its_parents_threads():
    envs = wordglass.make_vec("hall", 2, threads=2)
    envs.reset()
    child = multiprocessing.get_context("fork").Process(
        target=envs.step, args=[["n", "d"]], daemon=True
    )
    child.start()
    child.join(30)
    assert child.exitcode == 0
