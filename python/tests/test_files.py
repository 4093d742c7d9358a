import os
import pickle
import shutil

import pytest
from support import in_another_process, repickled, started, wander

import wordglass


def rewrite(file, old, new):
    """Keeps the time stamp, and with words of one length the size, as a quick edit can."""
    stamp, text = file.stat(), file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
    os.utime(file, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))


def test_a_world_is_a_folder_or_a_file_as_str_or_path(cloak, monkeypatch):
    monkeypatch.chdir(cloak.parent)
    ways = [cloak, str(cloak), cloak / "world.toml", "opera", "opera/world.toml"]
    assert all(started(way).info() == started("cloak").info() for way in ways)


def test_worlds_and_pipelines_are_compiled_once(cloak, dialect):
    for world in ("hall", cloak):
        first, second = (wordglass.make(world, locale=dialect, filters="dim") for _ in range(2))
        pipelines = [env._seats[0].pipeline for env in (first, second, repickled(first))]
        assert pipelines[0] is pipelines[1] is pipelines[2]


def test_a_changed_world_is_read_again(cloak):
    before = started(cloak)
    rewrite(cloak / "world.toml", "Gilt", "Gold")
    assert "Gold" in started(cloak).info()["look"]
    assert "Gilt" in before.info()["look"]
    assert "Gilt" in repickled(before).info()["look"]


def test_a_new_translation_is_noticed(cloak):
    german = [file.rename(cloak.parent / file.name) for file in cloak.glob("world.de.*")]
    assert "no translation" in wordglass.make(cloak, locale="de").reset()[0]
    for file in german:
        file.rename(cloak / file.name)
    assert started(cloak, locale="de").info() == started("cloak", locale="de").info()


def test_a_changed_pipeline_is_read_again_through_extends(tmp_path):
    base, file = tmp_path / "base.toml", tmp_path / "mine.toml"
    base.write_text('extends = "default"\nlocale = "de"\n')
    file.write_text('extends = "base.toml"\n')
    assert "Koffer" in started(pipeline=file).info()["look"]
    rewrite(base, '"de"', '"en"')
    assert "suitcase" in started(pipeline=str(file)).info()["look"]


def test_a_changed_locale_is_read_again(dialect):
    assert "red port" in started(locale=dialect).info()["look"]
    rewrite(dialect / "words.toml", '"port"', '"grip"')
    assert "red grip" in started(locale=str(dialect)).info()["look"]


def test_a_pickle_carries_its_files(cloak, dialect, tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "strict"\nenvironmental = ["dim"]\n')
    env = started(cloak, locale=dialect, pipeline=tmp_path / "mine.toml")
    env.step("west")
    pickled = pickle.dumps(env)
    shutil.rmtree(tmp_path)
    expected = wander(env.fork(), 1, 20)
    assert in_another_process(wander, env, 1, 20) == expected
    assert wander(pickle.loads(pickled), 1, 20) == expected


def test_a_pickle_carries_the_walkthrough(cloak):
    env = started(cloak)
    shutil.rmtree(cloak)
    expected = started("cloak").walkthrough()
    assert in_another_process(wordglass.Env.walkthrough, env) == expected


def test_a_fault_names_its_file_and_line(cloak, dialect, tmp_path):
    pipeline = tmp_path / "mine.toml"
    pipeline.write_text('extends = "default"\nenvironmental = [{ type = "dim", when = "nope" }]\n')
    with pytest.raises(wordglass.Error, match=r"mine\.toml:2"):
        wordglass.make("hall", pipeline=pipeline)
    (dialect / "words.toml").write_text("\n= 3")
    with pytest.raises(wordglass.Error, match=r"en-TV.words\.toml:2"):
        wordglass.make("hall", locale=dialect)
    (cloak / "world.toml").write_text("\n\n= 3")
    with pytest.raises(wordglass.Error, match=r"opera.world\.toml:3"):
        wordglass.make(cloak)
