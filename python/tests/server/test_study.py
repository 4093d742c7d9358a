import collections
import csv
import re
import shutil

import pytest
from conftest import ROOT
from support import command

import wordglass
from wordglass import lab

TWO = "[pipelines.plain]\n[pipelines.german]\nlocale = 'de'\nfilters = 'typos:percent=20'\n"


@pytest.fixture
def study(tmp_path, serve):
    def start(world, text):
        (tmp_path / "study.toml").write_text(text)
        return serve(world, "--study", "study.toml")

    return start


@pytest.fixture
def out(tmp_path):
    return tmp_path / "study.results"


def begin(client):
    client.code = re.search(r"resume (\w+)", client.says("begin"))[1]
    return client


def refusal(folder, world):
    done = command("serve", world, "--telnet", "0", "--study", folder / "study.toml")
    assert done.returncode == 1
    return done.stderr


def test_a_person_who_types_an_agents_lines_gets_the_agents_record(study, telnet, out, tmp_path):
    file = {"seeds": [7], "tasks": ["coin"], "agents": ["walkthrough"]}
    agents = lab.run(file, tmp_path / "agents", progress=False).episodes[0]
    server = study("coin", "seeds = [7]")
    visitor = begin(telnet(server))
    replies = [visitor.says(step.command) for step in agents.steps]
    assert replies[-1].endswith(f"Your code is {visitor.code}")
    assert "all the players that it needs" in telnet(server).says("begin")
    (own,) = lab.Results.load(out)
    assert {key for key, value in vars(own).items() if value != vars(agents)[key]} == {
        "agent",
        "agent_settings",
    }
    logs = [folder / "episodes.jsonl" for folder in (tmp_path / "agents", out)]
    (tmp_path / "episodes.jsonl").write_bytes(b"".join(log.read_bytes() for log in logs))
    assert len(lab.Results.load(tmp_path).differences()) == 1
    with (out / "codes.csv").open() as codes:
        assert list(csv.DictReader(codes)) == [{"code": visitor.code, "episode": own.id}]


def test_conditions_are_level_and_paired_and_the_labs_tools_read_them(study, telnet, out):
    server = study("coin:rooms=3", f"max_steps = 4\n{TWO}")
    for number in range(6):
        visitor = begin(telnet(server))
        for line in ["undo", "schau dich um", "save", "=é「<b>" if number else "quit"]:
            visitor.says(line)
    server.stop()
    results = lab.Results.load(out)
    pairs = collections.Counter(episode.seed for episode in results)
    assert pairs == {0: 2, 1: 2, 2: 2}
    assert {episode.cell.pipeline for episode in results} == {"plain", "german"}
    for tool in ("replay", "report"):
        assert command("experiment", tool, out).returncode == 0
    assert results.compare("coin/german/people", "coin/plain/people").gained == 0
    assert "Münze" in results.retell("coin/plain/people/1", locale="de").transcript()


def test_games_are_private_and_outlive_a_kill_and_a_stop(study, telnet, out):
    server = study("hall", "")
    first, second = begin(telnet(server)), begin(telnet(server))
    assert first.says("take the apple") == second.says("take the apple") == "You take the apple."
    server.kill()
    server.start()
    assert "no game with that code" in telnet(server).says("resume w0")
    again = telnet(server)
    assert again.says(f"resume {first.code}").endswith("> take the apple\nYou take the apple.")
    again.says("eat it")
    server.stop()
    results = lab.Results.load(out)
    assert sorted(len(episode.steps) for episode in results) == [1, 2]
    assert {episode.error for episode in results} == {"the server was stopped"}
    results.verify()
    server.start()
    again = telnet(server)
    again.says(f"resume {first.code}")
    again.says("quit")
    server.kill()
    assert [(it.error, len(it.steps)) for it in lab.Results.load(out)] == [("the visitor quit", 3)]


def test_worlds_and_locales_from_files_are_copied_as_the_lab_would(
    study, telnet, out, cloak, dialect, tmp_path
):
    server = study("opera", "max_steps = 1\npipelines.local.locale = './en-TV'")
    begin(telnet(server)).says("west")
    server.stop()
    file = {"seeds": 1, "tasks": [str(cloak)], "agents": ["random"]}
    file["pipelines"] = {"local": {"locale": str(dialect)}}
    agents = lab.run(file, tmp_path / "agents", progress=False).episodes[0]
    (cloak / "world.toml").write_text((cloak / "world.toml").read_text() + "\n# Edited.")
    assert "its `world` has changed" in refusal(tmp_path, cloak)
    shutil.rmtree(cloak)
    shutil.rmtree(dialect)
    results = lab.Results.load(out)
    results.verify()
    assert results.episodes[0].differences(agents) == ["agent", "max_steps", "agent_settings"]


def test_other_results_are_never_overwritten(tmp_path, out):
    lab.run({"seeds": 1, "tasks": ["hall"], "agents": ["random"]}, out, progress=False)
    before = (out / "episodes.jsonl").read_bytes()
    (tmp_path / "study.toml").write_text("")
    assert "episodes.jsonl:1: this episode is not from this study" in refusal(tmp_path, "hall")
    assert (out / "episodes.jsonl").read_bytes() == before


def test_an_experiment_cannot_write_where_a_study_is_running(study, out):
    study("hall", "")
    with pytest.raises(wordglass.Error, match="another run is writing"):
        lab.run({"seeds": 1, "tasks": ["hall"], "agents": ["random"]}, out, progress=False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("max_step = 3", "did you mean `max_steps`"),
        ("max_steps = 0", "nonzero"),
        ("seeds = [1, 1]", "given twice"),
        ("seeds = 'many'", "a list of seeds"),
        ("pipelines.'a/b' = {}", "no `/`"),
        ("pipelines.a.filters = ['fogg']", "did you mean `fog`"),
        ("pipelines.a.locale = 'xx'", "xx"),
        ("pipelines.a.pipeline = 'gone.toml'", "no file or shipped pipeline"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, out, line, cause):
    (tmp_path / "study.toml").write_text(f"title = 'A study'\n{line}\n")
    errors = refusal(tmp_path, "hall")
    assert "study.toml:2" in errors
    assert cause in errors
    assert not out.exists()


def test_the_example_starts(study, telnet):
    server = study("coin", (ROOT / "examples" / "study" / "study.toml").read_text("utf-8"))
    assert "We record what you type" in telnet(server).greeting
