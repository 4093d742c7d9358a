import unicodedata

import pytest

import wordglass
from wordglass import lab

from .bench import SMALL, run

HEAD = 'seeds = 2\nagents = ["random"]\n'
TASK = HEAD + 'tasks = ["coin"]\n'
AGENT = 'seeds = 2\ntasks = ["relay"]\n[agents.a]\n'
MODEL = AGENT + 'model = "m"\nbase_url = "http://127.0.0.1:1/v1"\n'


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (TASK + "max_step = 3", 4, "Did you mean `max_steps`"),
        (TASK + "max_steps = 0", 4, "greater than or equal to 1"),
        (TASK + 'max_steps = "3"', 4, "integer"),
        (TASK + "title = ", 4, "not TOML"),
        (TASK + "title = 1 2\n\n", 4, "not TOML"),
        (HEAD, 1, "tasks: is missing"),
        (TASK.replace("2", "[\n1,\n1]"), 1, "`1` is given twice"),
        (TASK.replace("2", "[-1]"), 1, "from 0 to"),
        (TASK.replace("2", "0"), 1, "from 1 to 1,000,000 seeds"),
        (TASK.replace("2", "9000000000000000000"), 1, "from 1 to 1,000,000 seeds"),
        (TASK.replace("2", "true"), 1, "a count, a list"),
        (HEAD + "tasks = []", 3, "at least 1"),
        (HEAD + "[[tasks]]\nworld = 'coin'", 3, "tables with names"),
        (HEAD + "[tasks.coins]", 3, "coin, cooking"),
        (HEAD + '[tasks."a/b"]\nworld = "coin"', 3, "no `/`"),
        (HEAD + "[tasks.coin]\ndoors = true\nroom = 3", 5, "Did you mean `rooms`"),
        (HEAD + "[tasks.coin]\ndoors = true\nrooms = 99", 5, "11"),
        (HEAD + '[tasks.coin]\ndoors = true\nsplit = "x"', 5, "train"),
        (HEAD + '[tasks.coin]\nsplit = "dev"\nrooms = "many"', 5, "from 1 to 11"),
        (HEAD + '[tasks.hall]\nactors = ["player", "rob"]', 4, "bob"),
        (TASK + '[pipelines.p]\n\nlocale = "xx"', 6, "en-AU"),
        (TASK + '[pipelines.p]\nlocale = "en"\nfilters = ["typo"]', 6, "typos"),
        (TASK + '[pipelines.p]\nfilters = "dim"\npipeline = "no.toml"', 6, "no.toml"),
        (TASK + "[pipelines.p]\n[pipelines.p.seats.guide]", 5, "are: player"),
        (AGENT, 3, "random, walkthrough, python, openai, team"),
        (AGENT + 'type = "random"\nmodel = "m"', 5, "unknown key `model`"),
        (AGENT + 'callable = "no.py:act"', 4, "no.py"),
        (AGENT + 'callable = "no_such_module:act"', 4, "No module named"),
        (AGENT + 'callable = "good.py"', 4, "file.py:name"),
        (AGENT + 'callable = "good.py:akt"', 4, "Did you mean `act`"),
        (AGENT + 'callable = "broken.py:act"', 4, "broken.py:2"),
        (AGENT + 'callable = "good.py:act"\noptions = { heat = 1 }', 5, "heat"),
        (AGENT + 'callable = "good.py:act"\nfiles = "*.dat"', 4, "*.dat"),
        (AGENT + 'seats = { guide = "random" }', 3, "porter"),
        (AGENT + 'seats = { guide = "rnd", porter = "random" }', 4, "walkthrough"),
        (MODEL + 'prompt = "{obs}"', 6, "observation, commands"),
        (MODEL + 'prompt = "{look:d}"', 6, "format"),
        (MODEL + 'pattern = "("', 6, "regular expression"),
        (MODEL + 'api_key_env = "WORDGLASS_UNSET"', 6, "WORDGLASS_UNSET"),
        (MODEL + "parameters = { stream = true }", 6, "stream"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(write, text, line, words):
    write("def act(observation, info): ...", "good.py")
    write("import os\ndef act(:", "broken.py")
    path = write(text)
    with pytest.raises(wordglass.Error) as caught:
        run(path)
    assert str(caught.value).startswith(f"{path}:{line}: ")
    assert words in str(caught.value)
    assert not path.with_suffix(".results").exists()


def test_all_mistakes_are_told_at_once_with_a_bom_and_crlf(tmp_path):
    text = 'seeds = 1\ntasks = ["coin", "x"]\n\nagents = ["y"]\n[pipelines.p]\nfilters = "z"\n'
    path = tmp_path / "e.toml"
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    with pytest.raises(wordglass.Error) as caught:
        lab.load(path)
    told = [it for it in str(caught.value).splitlines() if it.startswith(str(path))]
    assert [it.removeprefix(str(path))[:3] for it in told] == [":2:", ":4:", ":6:"]


@pytest.mark.parametrize(("form", "encoding"), [("NFD", "utf-8"), ("NFC", "utf-16")])
def test_a_file_means_the_same_however_it_and_its_folders_are_saved(tmp_path, form, encoding):
    world = "rooms.hall = {}\nthings.'zoë' = { is = 'person', in = 'hall' }"
    text = """seeds = 1
        max_steps = 1
        tasks."café" = { actors = "zoë" }
        pipelines."für".seats."zoë".filters = "dim"
        agents = ["random"]"""
    folder = tmp_path / unicodedata.normalize("NFD", "café")
    folder.mkdir()
    (folder / "world.toml").write_text(world, "utf-8")
    (tmp_path / "e.toml").write_text(unicodedata.normalize(form, text), encoding)
    results = lab.run(tmp_path / "e.toml", report=False, progress=False)
    episode = results[unicodedata.normalize(form, "café/für/random/0")]
    assert episode.id == "café/für/random/0"
    assert "dim" in episode.pipeline_toml["zoë"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\ntitle = “A”", r"\.toml:2: .*LEFT DOUBLE QUOTATION MARK"),
        ("\ntitle\xa0= 'A'", r"\.toml:2: .*NO-BREAK SPACE"),
        ("seeds = " + "[" * 100_000, r"\.toml.*nest"),
        ("seeds = [\n" + "".join(f"{n},\n" for n in range(20_000)) + "]\noops = 1", ":20003: oops"),
        ("seeds = 1_000_001", "1,000,000 seeds"),
    ],
    ids=["curly quotes", "no-break space", "deep", "long", "many seeds"],
)
def test_an_odd_or_outsize_file_is_refused_with_the_cause(write, text, words):
    with pytest.raises(wordglass.Error, match=words):
        lab.load(write("#" + text if text.startswith("\n") else text))


def test_a_file_that_is_missing_or_in_another_encoding_is_an_error(tmp_path):
    with pytest.raises(wordglass.Error, match="No such file"):
        lab.load(tmp_path / "e.toml")
    (tmp_path / "e.toml").write_bytes('\ntitle = "é"'.encode("latin-1"))
    with pytest.raises(wordglass.Error, match=r"e\.toml:2: .*UTF-8"):
        lab.load(tmp_path / "e.toml")


@pytest.mark.parametrize(
    "line",
    [
        'api_key = "sk-Abc123456789"',
        'api_key_env = "sk-Abc123456789"',
        'parameters = { api_key = "sk-Abc123456789" }',
        "api_key = sk-Abc123456789",
    ],
)
def test_a_key_in_the_file_is_refused_and_not_repeated(write, line):
    with pytest.raises(wordglass.Error) as caught:
        lab.load(write(MODEL + line))
    assert "Abc123" not in str(caught.value)


def test_a_condition_cannot_be_named_for_a_language_that_it_would_not_speak(cloak):
    for translation in cloak.glob("world.de.*"):
        translation.unlink()
    with pytest.raises(wordglass.Error, match="no translation into de"):
        lab.load(SMALL | {"tasks": {"t": cloak}, "pipelines": {"p": {"locale": "de"}}})


def test_the_walkthrough_agent_needs_a_walkthrough(cloak):
    (cloak / "transcripts" / "win.txt").unlink()
    with pytest.raises(wordglass.Error, match="has no walkthrough"):
        lab.load(SMALL | {"tasks": {"t": cloak}, "agents": ["walkthrough"]})


def test_everything_is_crossed_in_the_order_of_the_file(write):
    path = write("""
        seeds = { from = 7, to = 8 }
        max_steps = 2
        pipelines = ["strict", "default"]
        agents = ["random"]
        [tasks]
        small = { world = "coin", rooms = 2, split = "test", max_steps = 1 }
        hall = {}
    """)
    results = run(path)
    assert [(it.id, len(it.steps)) for it in results] == [
        (f"{task}/{pipeline}/random/{seed}", steps)
        for task, steps in (("small", 1), ("hall", 2))
        for pipeline in ("strict", "default")
        for seed in (7, 8)
    ]
    episode = results["small/strict/random/8"]
    env = wordglass.make("coin", rooms=2, split="test", pipeline="strict")
    assert episode.options == {"rooms": 2, "split": "test"}
    assert episode.pipeline_toml == {"player": env.pipeline}
    assert episode.opening == {"player": env.reset(seed=8)[0]}
