import functools
import sys

import pytest

import wordglass
from wordglass import lab

from .bench import SMALL, run


def commands(episode):
    return [step.command for step in episode.steps]


def test_the_walkthrough_wins_every_task(tmp_path):
    experiment = {"seeds": 2, "max_steps": 200, "tasks": list(wordglass.tasks())}
    results = run(experiment | {"agents": ["walkthrough"]}, tmp_path)
    assert [it.ending for it in results] == ["won"] * 2 * len(wordglass.tasks())


def test_the_random_agent_does_the_same_in_every_language(tmp_path):
    pipelines = {"en": {}, "de": {"locale": "de"}}
    results = run(SMALL | {"max_steps": 10, "pipelines": pipelines}, tmp_path)
    english, german, other = (
        results[f"hall/{it}"] for it in ("en/random/0", "de/random/0", "en/random/1")
    )
    assert english.state == german.state != other.state
    assert commands(english) != commands(german)


class Counting:
    def __init__(self, word="say"):
        self.word, self.count = word, 0

    def __call__(self, observation, info):
        self.count += 1
        return f"{self.word} {self.count}"


def factory(seed, word="say"):
    assert isinstance(seed, int)
    return Counting(word)


def saying(observation, info, word):
    return f"{word} {info['actor']}"


@pytest.mark.parametrize(
    ("agent", "expected"),
    [
        (lambda observation: observation[:4], "Hall"),
        (lambda *arguments: f"say {len(arguments)}", "say 2"),
        (functools.partial(saying, word="ask"), "ask player"),
        ({"callable": saying, "options": {"word": "ask"}}, "ask player"),
        (Counting, "say 1"),
        ({"callable": factory, "options": {"word": "ask"}}, "ask 1"),
        (f"{__name__}:Counting", "say 1"),
    ],
)
def test_any_callable_plays_and_each_episode_has_its_own(tmp_path, agent, expected):
    results = run(SMALL | {"agents": {"a": agent}}, tmp_path)
    assert [commands(it)[0] for it in results] == [expected] * 2


def test_modules_beside_the_file_are_found_and_not_confused(write):
    act = "from .words import WORD\ndef act(text):\n import late\n return WORD"
    for word in ("look", "inventory"):
        write("", f"{word}/kit/__init__.py")
        write(f"WORD = {word!r}", f"{word}/kit/words.py")
        write(act, f"{word}/kit/act.py")
        write("", f"{word}/late.py")
        path = write('seeds = 1\ntasks = ["hall"]\nagents.a = "kit.act:act"', f"{word}/e.toml")
        assert set(commands(run(path).episodes[0])) == {word}


@pytest.mark.parametrize(
    ("fail", "words"),
    [
        (lambda: 1 / 0, "ZeroDivisionError: division by zero (test_agents.py:"),
        (lambda: sys.exit(3), "SystemExit: 3"),
        (lambda: None, "must return a str, not NoneType"),
        (lambda: {}["\ud800" * 10**6], "more characters"),
    ],
)
def test_an_exception_fails_only_its_own_episode(tmp_path, fail, words):
    def act(observation, info):
        return fail() if info["seed"] == 0 and "Hall" not in observation else "wait"

    results = run(SMALL | {"agents": {"a": act}}, tmp_path)
    failed, fine = results
    assert (failed.ending, commands(failed), fine.ending) == ("error", ["wait"], "out_of_steps")
    assert words in failed.error
    results.verify()


def test_an_agents_exception_does_not_leak_a_key(tmp_path, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "sk-0123456789abcdef")
    results = run(SMALL | {"agents": {"a": lambda text: int("sk-0123456789abcdef")}}, tmp_path)
    assert "'[redacted]'" in results.episodes[0].error


def test_any_string_is_played_recorded_and_replayed(tmp_path):
    lines = ["", "x" * 2**20, "\0\x1b[2J\r\n\u2028", "take \ud800 \udfff"]
    agent = lambda: functools.partial(lambda rest, text: next(rest), iter(lines))  # noqa: E731
    run(SMALL | {"agents": {"a": agent}}, tmp_path)
    results = lab.Results.load(tmp_path)
    assert commands(results.episodes[0]) == [*lines[:3], "take \ufffd \ufffd"]
    assert all(step.text and step.stopped for step in results.episodes[0].steps)
    results.verify()


def test_each_seat_can_have_its_own_agent_and_pipeline(tmp_path):
    heard = []

    def bob(observation, info):
        heard.append(observation)
        return "nimm die Lampe"

    experiment = {
        "seeds": 1,
        "max_steps": 1,
        "tasks": {"hall": {"actors": ["player", "bob"]}},
        "pipelines": {"mixed": {"seats": {"bob": {"locale": "de"}}}},
        "agents": {
            "pair": {"seats": {"player": "eater", "bob": "bob"}},
            "eater": lambda text: "take the apple",
            "bob": bob,
        },
    }
    results = run(experiment, tmp_path)
    first, second = results["hall/mixed/pair/0"].steps
    assert "Apfel" in first.others["bob"]
    assert heard[0].endswith(first.others["bob"])
    assert (second.text, second.others) == (
        "Du nimmst die Lampe.",
        {"player": "Bob takes the lamp."},
    )
    results.verify()
