import json
import pickle
import re
import subprocess
import sys
from importlib.util import find_spec

import pytest
from conftest import ROOT
from support import blocks

import wordglass
from wordglass.alfworld import get_environment

PANTRY = ROOT / "tests" / "fixtures" / "pantry"
PARTS = {"pddl_domain": "domain.pddl", "pddl_problem": "problem.pddl", "grammar": "grammar.twl2"}


def write_game(folder, task="shelve a hot apple", task_type="pick_and_place_simple", solvable=True):
    """A game, laid out as in ALFWorld's data."""
    texts = {key: (PANTRY / name).read_text() for key, name in PARTS.items()}
    texts["grammar"] = texts["grammar"].replace("shelve a hot apple", task)
    folder.mkdir(parents=True)
    (folder / "traj_data.json").write_text(json.dumps({"task_type": task_type}))
    (folder / "game.tw-pddl").write_text(json.dumps({**texts, "solvable": solvable}))
    return folder / "game.tw-pddl"


@pytest.fixture
def split(tmp_path):
    for name in "abc":
        write_game(tmp_path / name / "trial", task=name)
    return tmp_path


def task_of(text):
    return text.rpartition(": ")[2].rstrip(".")


def test_a_game_has_its_own_pipeline_unless_another_is_given(tmp_path):
    game = write_game(tmp_path / "one")
    env = wordglass.make(game)
    env.reset()
    text, *_, info = env.step("go to the shelf 1")
    assert (text, info["outcome"]) == ("Nothing happens.", "not_understood")
    env.set_pipeline("lenient")
    assert env.step("go to the shelf 1")[0].startswith("You reach")
    env.set_pipeline()
    env.reset()
    *_, last = (env.step(line) for line in env.walkthrough())
    assert last[1:4] == (1.0, True, False)


def test_the_seed_picks_a_game_of_a_folder(split):
    env = wordglass.make(split, filters=iter(["typos:percent=0"]))
    assert [task_of(env.reset()[0]) for _ in range(4)] == ["a", "b", "c", "a"]
    assert task_of(env.reset(seed=7)[0]) == "b"
    assert env.file == split.resolve() / "b" / "trial" / "game.tw-pddl"
    assert "typos" in env.pipeline


def test_a_folder_keeps_its_game_in_forks_snapshots_and_pickles(split):
    env = wordglass.make(split)
    env.reset(seed=1)
    env.step("go to cabinet 1")
    copies, moment = [env.fork(), pickle.loads(pickle.dumps(env)), env], env.snapshot()
    env.reset()
    env.restore(moment)
    for copy in copies:
        assert copy.step("open cabinet 1")[0] == "Inside: apple 1."
        assert task_of(copy.reset()[0]) == "c"


def test_a_folder_with_no_games_is_refused(tmp_path):
    with pytest.raises(wordglass.Error, match="no game to import"):
        wordglass.make(tmp_path)


@pytest.fixture
def config(split, monkeypatch):
    monkeypatch.setenv("ALFWORLD_DATA", str(split))
    return {
        "dataset": {"eval_ood_data_path": "$ALFWORLD_DATA", "num_eval_games": -1},
        "env": {"type": "AlfredTWEnv", "task_types": [1]},
        "general": {"training_method": "dagger"},
        "dagger": {"training": {"max_nb_steps_per_episode": 8}},
    }


def test_the_loop_in_the_manual_runs(split, config):
    (split / "config.yaml").write_text(pytest.importorskip("yaml").safe_dump(config))
    [code] = blocks("docs/importers.md", "python")
    script = [sys.executable, "-c", code, split / "config.yaml"]
    printed = subprocess.check_output(script, text=True)
    assert re.search(r"\[False\] \['.*game\.tw-pddl'\]", printed)


def test_an_alfworld_loop_runs_unchanged(split, config):
    write_game(split / "unsolvable", solvable=False)
    write_game(split / "unwanted", task_type="look_at_obj_in_light")
    write_game(split / "AppleSliced")
    games = get_environment(config["env"]["type"])(config, train_eval="eval_out_of_distribution")
    assert games.num_games == 3
    env = games.init_env(batch_size=3)
    texts, infos = env.reset()
    assert [file.split("/")[-3] for file in infos["extra.gamefile"]] == [*map(task_of, texts)]
    assert sorted(infos["extra.gamefile"]) == sorted(games.game_files)
    assert "go to shelf 1" in infos["admissible_commands"][0]
    for line in env.envs[0].walkthrough():
        texts, scores, dones, infos = env.step([line, "look", "sing"])
    assert (scores, dones, infos["won"]) == ((1, 0, 0), (True, False, False), [True, False, False])
    assert texts[2] == "Nothing happens."
    later, _, dones, _ = env.step(["look"] * 3)
    assert (later[0], dones) == (texts[0], (True, True, True))


@pytest.mark.skipif(not find_spec("alfworld"), reason="the reference is not installed")
def test_the_reference_agrees(tmp_path):
    script = ROOT / "benches" / "peers" / "differential"
    game = write_game(tmp_path / "one")
    subprocess.run([sys.executable, script, game, "--variants=3", "--race=0"], check=True)
