import dataclasses
import shutil

import pytest

import wordglass
from wordglass import lab


def run(folder, **experiment):
    experiment = {"seeds": [3], "max_steps": 6, "agents": ["random"], **experiment}
    return lab.run(experiment, folder / "results", report=False, progress=False)


def test_an_episode_goes_on_from_any_step_as_it_did(tmp_path, cloak, dialect):
    results = run(
        tmp_path,
        tasks={
            "coin": {"rooms": 9, "split": "test"},
            "opera": {"world": str(cloak)},
            "hall": {"actors": ["bob"]},
        },
        pipelines={
            "garbled": {"locale": "de", "filters": ["invented-words", "typos"]},
            "local": {"locale": str(dialect)},
        },
    )
    shutil.rmtree(cloak)
    shutil.rmtree(dialect)
    assert len(results) == 6
    for episode in results:
        for done in (0, 2):
            env, rest = results.resume(episode.id, steps=done), episode.steps[done:]
            again = [env.step(step.command) for step in rest]
            assert [it[0] for it in again] == [step.text for step in rest]
            assert again[-1][3] == (episode.ending == "out_of_steps")
        assert results.resume(episode.id).facts() == env.facts()


def test_what_cannot_be_resumed_is_refused(tmp_path):
    results = run(tmp_path, tasks=["hall", "relay"])
    with pytest.raises(wordglass.Error, match="one actor"):
        results.resume("relay/default/random/3")
    for steps in (-1, 7):
        with pytest.raises(wordglass.Error, match="from 0 to 6"):
            results.resume("hall/default/random/3", steps)
    altered = dataclasses.replace(results["hall/default/random/3"], score=5)
    with pytest.raises(wordglass.Error, match="the score differs"):
        lab.Results(results.folder, [altered]).resume(altered.id)
