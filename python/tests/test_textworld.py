import json
import pickle
import subprocess
import sys
from importlib.util import find_spec

import pytest
from conftest import ROOT

import wordglass

SMITHY = ROOT / "tests" / "fixtures" / "smithy"


@pytest.fixture
def game(tmp_path):
    knowledge = {"logic": (SMITHY / "logic.twl").read_text(), "text_grammars_path": ""}
    whole = {**json.loads((SMITHY / "game.json").read_text()), "KB": knowledge}
    (tmp_path / "smithy.json").write_text(json.dumps(whole))
    return tmp_path / "smithy.json"


def test_a_pickled_game_plays_on_to_its_reward(game):
    env = wordglass.make(game)
    env.reset(seed=0)
    *lines, last = env.walkthrough()
    assert [env.step(line)[1] for line in lines] == [0] * len(lines)
    assert ["bent", "iron bar"] in env.facts()
    _, reward, terminated, _, info = pickle.loads(pickle.dumps(env)).step(last)
    assert (reward, terminated, info["won"], info["lost"]) == (5, True, True, False)


def test_a_folder_passes_over_json_that_is_no_game(game):
    (game.parent / "notes.json").write_text("{}")
    assert [str(file) for file in wordglass.make(game.parent).files] == [str(game)]
    with pytest.raises(wordglass.Error, match="no TextWorld game"):
        wordglass.make(game.parent / "notes.json")


@pytest.mark.skipif(not find_spec("alfworld"), reason="the references are not installed")
def test_the_reference_agrees(game):
    script = ROOT / "benches" / "peers" / "differential"
    subprocess.run([sys.executable, script, game, "--walks=5", "--race=0"], check=True)
