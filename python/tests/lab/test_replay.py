import shutil
from pathlib import Path

import pytest

import wordglass
from wordglass import lab
from wordglass.lab.records import FORMAT

from .bench import SMALL, log_of, run, write_everything


def test_results_replay_without_the_files_that_made_them(write, tmp_path, cloak, dialect):
    results = run(write_everything(write))
    for folder in (cloak, dialect, tmp_path / "code"):
        shutil.rmtree(folder)
    (tmp_path / "own.toml").unlink()
    moved = lab.Results.load(results.folder.rename(tmp_path / "moved"))
    assert moved.episodes == results.episodes
    moved.verify()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"text":"', b'"text":"x', "the text of step 1"),
        (b'"outcome":"done"', b'"outcome":"refused"', "the outcome of step 1"),
        (b'"ending":"out_of_steps"', b'"ending":"won"', "the ending"),
        (b'"score":0', b'"score":9', "the score"),
        (b'"state":"', b'"state":"0', "the final state"),
    ],
)
def test_a_record_that_was_altered_does_not_verify(tmp_path, capsys, old, new, words):
    (tmp_path / "episodes.jsonl").write_bytes(log_of(run(SMALL, tmp_path)).replace(old, new, 1))
    assert lab.main(["replay", str(tmp_path)]) == 1
    assert f"hall/default/random/0: {words} differs" in capsys.readouterr().err


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_log_of_each_format_opens_whole(version):
    fixtures = Path(__file__).parents[3] / "tests" / "fixtures"
    results = lab.Results.load(fixtures / f"format-{version}.episodes.jsonl")
    assert [(it.id, it.ending, len(it.steps)) for it in results] == [
        ("hall/german/random/0", "out_of_steps", 3),
        ("hall/german/broken/0", "error", 1),
        ("relay/german/random/0", "lost", 16),
        ("relay/german/broken/0", "error", 2),
    ]
    step = results["relay/german/random/0"].steps[0]
    assert (step.actor, step.command) == ("guide", "zeige auf den schwarzen Becher")
    assert step.others == {"porter": "Der Lotse zeigt auf den Becher."}
    assert results["hall/german/broken/0"].error.startswith("ValueError: lost for words")
    # Its world, options and pipelines must still be built, and give the same games.
    results.verify()


def test_a_retelling_is_what_a_player_of_that_pipeline_read(tmp_path):
    pipelines = {"en": {}, "de": {"locale": "de"}}
    results = run(SMALL | {"max_steps": 20, "pipelines": pipelines}, tmp_path)
    retold, german = results.retell("hall/en/random/1", locale="de"), results["hall/de/random/1"]
    assert retold.opening == german.opening
    assert [it.text for it in retold.steps] == [it.text for it in german.steps]


def test_a_retelling_can_drop_a_filter_and_follows_every_actor(tmp_path):
    pipelines = {"odd": {"filters": ["invented-words", "typos"]}}
    results = run(SMALL | {"tasks": ["relay"], "pipelines": pipelines}, tmp_path)
    retold = results.retell("relay/odd/random/0")
    plain = run(SMALL | {"tasks": ["relay"]}, tmp_path / "plain").episodes[0]
    assert retold.opening == plain.opening != results["relay/odd/random/0"].opening
    assert "[porter] > " in retold.transcript()


def test_the_commands_print_transcripts(tmp_path, capsys):
    run(SMALL | {"agents": {"a": lambda text: "take the apple\x1b"}}, tmp_path)
    assert lab.main(["replay", str(tmp_path), "hall/default/a/0"]) == 0
    assert lab.main(["retell", str(tmp_path), "hall/default/a/0", "--locale", "de"]) == 0
    printed = capsys.readouterr().out
    assert "> take the apple\\x1b\nYou take the apple." in printed
    assert "> take the apple\\x1b\nDu nimmst den Apfel." in printed
    with pytest.raises(wordglass.Error, match="such as hall/default/a/1"):
        lab.Results.load(tmp_path)["hall/a/1"]
