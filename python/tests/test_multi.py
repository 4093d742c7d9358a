import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from support import repickled

import wordglass
from wordglass import multi

AGENTS = {"player": {}, "bob": {"locale": "de"}, "alice": {"filters": ["dim"]}}

# PettingZoo prefers arrays of numbers, and names such as "player_0".
pytestmark = pytest.mark.filterwarnings(
    "ignore:Action space for each",
    "ignore:We recommend agents",
    "ignore:Observation is not a NumPy",
)


def started(kind=multi.env, world="hall", agents=AGENTS, **arguments):
    env = kind(world, agents, **arguments)
    env.reset(seed=1)
    return env


@pytest.mark.parametrize(("world", "agents"), [("hall", AGENTS), ("cloak", None), ("relay", None)])
def test_both_forms_pass_pettingzoos_tests(world, agents):
    api_test(multi.env(world, agents, max_steps=5), num_cycles=10)
    seed_test(lambda: multi.env(world, agents, max_steps=5), num_cycles=10)
    parallel_api_test(multi.parallel_env(world, agents, max_steps=5), num_cycles=10)
    parallel_seed_test(lambda: multi.parallel_env(world, agents, max_steps=5), num_cycles=10)


def test_an_agent_observes_all_that_it_has_read_since_it_acted():
    env = started()
    opening = env.observe("bob")
    assert opening.startswith("Halle")
    env.step("take the red suitcase")
    assert env.last()[0] == f"{opening}\n\nDer Spieler nimmt den großen roten Koffer."
    env.step("nimm den Apfel")
    assert env.last()[0].endswith("The player takes the large suitcase.\n\nBob takes the apple.")
    env.step("xyzq")
    assert env.last()[0] == "You take the large red suitcase.\n\nBob takes the apple."
    assert env.observe("bob") == "Du nimmst den Apfel."
    assert [info["outcome"] for info in env.infos.values()] == ["done", "done", "not_understood"]
    assert "nimm den Apfel" not in env.infos["bob"]["admissible_commands"]


@pytest.mark.parametrize("copied", [multi.AECEnv.fork, repickled])
def test_each_agent_keeps_its_own_question_in_a_copy(copied):
    env = started()
    for line in ("take the suitcase", "nimm den Koffer", "undo"):
        env.step(line)
    twin = copied(env)
    twin.step("red")
    twin.step("den blauen")
    assert ["in", "red_suitcase", "player"] in twin.facts()
    assert ["in", "blue_suitcase", "bob"] in twin.facts()
    assert (env.agent_selection, env.facts()) == ("player", started().facts())


@pytest.fixture
def race(tmp_path):
    (tmp_path / "world.toml").write_text("""
        partners = "bob"
        [rooms.yard]
        [things]
        player = { is = "person", in = "yard" }
        bob = { is = "person", name = "Bob", in = "yard" }
        [actions.finish]
        commands = "finish"
        do = "score += 3; win()"
        say = "Done."
    """)
    return tmp_path


def test_partners_play_by_default_and_share_the_reward_and_the_ending(race):
    env = started(world=race, agents=None)
    assert env.agents == ["player", "bob"]
    env.step("wait")
    env.step("finish")
    endings = []
    for _ in env.agent_iter():
        endings.append(env.last()[1:4])
        env.step(None)
    assert endings == [(3, True, False)] * 2


@pytest.mark.parametrize("task", wordglass.tasks())
def test_the_walkthrough_wins_in_turns(task):
    env = started(world=task, agents=None)
    for agent, line in env.walkthrough():
        while env.agent_selection != agent:
            env.step("wait")
        env.step(line)
    assert all(info["won"] for info in env.infos.values())


def test_a_round_stops_at_the_end_of_the_game(race):
    env = started(multi.parallel_env, race, None)
    texts, rewards, terminated, *_ = env.step({"player": "finish", "bob": "xyzq"})
    assert (rewards, terminated) == ({"player": 3, "bob": 3}, {"player": True, "bob": True})
    assert "xyzq" not in texts["bob"]
    assert not env.agents


def test_a_round_that_raises_is_not_played():
    env = started(multi.parallel_env, max_steps=1)
    with pytest.raises(TypeError):
        env.step({"player": "take the apple", "bob": None, "alice": "wait"})
    texts, _, _, truncated, _ = env.step({"player": "wait", "bob": "nimm den Apfel", "alice": "z"})
    assert "Bob takes the apple." in texts["player"]
    assert all(truncated.values())


def test_one_agents_pipeline_changes_in_play():
    env = started()
    env.set_pipeline("player", locale="de")
    assert "nimm den Apfel" in env.last()[4]["admissible_commands"]
    assert env.pipelines["player"] == env.pipelines["bob"] != env.pipelines["alice"]


@pytest.mark.parametrize(
    ("agents", "cause"),
    [
        (["player", "carol"], "alice, bob"),
        (["bob", "bob"], "twice"),
        ([], "must be an agent"),
        ({"bob": {"language": "de"}}, "locale, filters, pipeline"),
    ],
)
def test_wrong_agents_are_explained(agents, cause):
    with pytest.raises(wordglass.Error, match=cause):
        multi.env("hall", agents)
