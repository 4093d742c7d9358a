import json

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import LOSE_CLOAK, NAMES, SOLO_TASKS, WIN_CLOAK, command, started

import wordglass


@pytest.mark.parametrize("name", NAMES)
def test_every_id_passes_the_checker_with_no_warning(name):
    check_env(wordglass.make(name))
    wrapped = gymnasium.make(f"wordglass/{name}-v0", max_episode_steps=1)
    assert wrapped.reset(seed=3) == wordglass.make(name).reset(seed=3)
    assert wrapped.step("look")[3]


def test_a_world_on_disk_passes_the_checker(cloak):
    check_env(wordglass.make(cloak, locale="ja", render_mode="ansi"))


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_the_game_of_the_command_line(name):
    env, lines = wordglass.make(name, info=[*wordglass.DEFAULT_INFO, "facts"]), ["look", "n", "fly"]
    played = [env.reset(seed=7), *(env.step(line)[::4] for line in lines)]
    arguments = ["run", name, "--seed", "7", "--json", "--actions", "--facts"]
    records = map(json.loads, command(*arguments, input="\n".join(lines)).stdout.splitlines())
    for (text, info), record in zip(played, records, strict=True):
        assert (text, info["admissible_commands"]) == (record["text"], record["actions"])
        for field in ("outcome", "stage", "reason", "score", "won", "lost", "facts"):
            assert info[field] == record[field]


def test_a_seed_starts_a_stream_of_seeds():
    def stream(seed):
        env = started(seed=seed)
        return [env.reset()[1]["seed"] for _ in range(5)]

    assert stream(1) == stream(np.int64(1))
    assert len({*stream(1), *stream(2)}) == 10
    assert wordglass.make("hall").reset()[1]["seed"] != wordglass.make("hall").reset()[1]["seed"]
    assert started(seed=2**64 - 1).info()["seed"] == 2**64 - 1


def test_np_random_is_the_one_that_gymnasium_would_make():
    env = started(seed=5)
    expected = gymnasium.utils.seeding.np_random(5)[0].random(2).tolist()
    assert (env.np_random.random(), env.np_random_seed) == (expected[0], 5)
    assert env.fork().np_random.random() == env.np_random.random() == expected[1]


def test_the_reward_is_the_change_in_score_and_a_win_terminates():
    env = started("cloak", max_steps=len(WIN_CLOAK))
    steps = [env.step(line) for line in WIN_CLOAK]
    assert [step[1] for step in steps] == [0, 1, 0, 0, 1]
    assert [step[2:4] for step in steps] == [(False, False)] * 4 + [(True, False)]
    assert [steps[-1][4][field] for field in ("score", "won", "lost")] == [2, True, False]


def test_a_loss_terminates():
    env = started("cloak")
    *_, terminated, truncated, info = [env.step(line) for line in LOSE_CLOAK][-1]
    assert (terminated, truncated, info["lost"], info["won"]) == (True, False, True, False)


def test_every_line_counts_towards_truncation():
    env = started(max_steps=2)
    assert [env.step(line)[2:4] for line in ("xyzzy", "")] == [(False, False), (False, True)]
    env.reset()
    assert not env.step("look")[3]


def test_only_the_fields_asked_for_are_made():
    class NoDescriptions(wordglass.Filter):
        def command(self, command):
            raise AssertionError("the action list was made")

    env = started(info=["facts", "turns"], filters=[NoDescriptions()])
    info = env.step("take the apple")[4]
    assert info == {"turns": 1, "facts": env.facts()}
    assert ["in", "apple", "player"] in info["facts"]
    assert started(info=()).step("look")[4] == {}


def test_changing_one_info_leaves_the_next_alone():
    env = started()
    env.step("look")[4]["admissible_commands"].clear()
    assert "take apple" in env.step("look")[4]["admissible_commands"]


@pytest.mark.parametrize(
    ("locale", "lines"),
    [
        ("en", ["undo", "restart", "start over", "wait. undo", "undo. again", "bob, undo"]),
        ("de", ["rückgängig", "neustart"]),
    ],
)
def test_an_agent_cannot_go_back(locale, lines):
    def keeps_the_apple(line, undo):
        env = started(undo=undo)
        env.step("take the apple")
        env.set_pipeline(locale=locale)
        return env.step(line)[4]["outcome"], ["in", "apple", "player"] in env.facts()

    assert {keeps_the_apple(line, undo=False) for line in lines} == {("refused", True)}
    assert {keeps_the_apple(line, undo=True) for line in lines[:2]} == {("done", False)}


def test_a_loss_cannot_be_undone_in_the_same_line():
    for undo in (False, True):
        env = started("cloak", undo=undo)
        for line in LOSE_CLOAK[:-1]:
            env.step(line)
        assert env.step(f"{LOSE_CLOAK[-1]}. undo")[4]["lost"] is not undo


def test_an_agent_cannot_touch_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    env = started(undo=True)
    assert {env.step(line)[4]["reason"] for line in ("save", "restore", "script")} == {"no-files"}
    assert not list(tmp_path.iterdir())


def test_the_pipeline_changes_in_play_and_reads_back():
    env = started()
    env.step("take the apple")
    env.set_pipeline("strict", locale="de", filters=["dim"])
    assert "Apfel" in env.info()["inventory"]
    assert env.step("nimm den roten Koffer")[4]["outcome"] == "refused"
    twin = wordglass.make("hall", pipeline=env.pipeline)
    twin.restore(env.snapshot())
    assert (twin.pipeline, twin.info()) == (env.pipeline, env.info())
    assert 'type = "spelling"' not in env.pipeline


def test_another_character_can_be_played():
    env = started(actor="bob", render_mode="ansi")
    assert "book" in env.info()["inventory"]
    assert env.render() == env.info()["look"]


@pytest.mark.parametrize("name", [*SOLO_TASKS, "cloak"])
@pytest.mark.parametrize(
    "setup", [{}, {"locale": "de", "filters": ["invented-words"]}], ids=["plain", "made-up"]
)
def test_the_walkthrough_wins_from_the_start(name, setup):
    env = started(name, seed=3, **setup)
    env.step(env.info()["admissible_commands"][0])
    facts, lines = env.facts(), env.walkthrough()
    assert env.facts() == facts
    env.reset(seed=3)
    steps = [env.step(line) for line in lines]
    assert steps[-1][4]["won"]
    assert sum(step[1] for step in steps) == steps[-1][4]["score"]


def test_a_world_with_no_walkthrough_says_so():
    with pytest.raises(wordglass.Error, match="no walkthrough"):
        started().walkthrough()


def test_task_options_are_keywords():
    expected = started("coin:rooms=3,split=test").facts()
    assert started("coin", rooms=np.int64(3), split="test").facts() == expected
    assert started("coin:rooms=3", split="test").facts() == expected != started("coin").facts()
    assert "rooms" in wordglass.tasks()["coin"]["properties"]


def test_the_space_holds_every_observation():
    env = wordglass.make("hall", locale="ja")
    assert env.reset()[0] in env.observation_space
    assert "" in env.observation_space
    assert b"bytes" not in env.observation_space
    assert len(env.action_space.sample(mask=(3, None))) == 3
