import os
import signal
import subprocess
import sys

import pytest
from support import SCRIPT

import wordglass
from wordglass import lab

from .bench import SMALL, log_of, run, wait_until, write_everything

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.mark.usefixtures("cloak", "dialect")
def test_the_log_is_the_same_for_any_count_of_workers(write, tmp_path):
    path = write_everything(write)
    one = run(path, tmp_path / "one")
    assert {it.ending for it in one} >= {"error", "out_of_steps"}
    assert log_of(run(path, tmp_path / "three", workers=3)) == log_of(one)


def test_a_log_cut_anywhere_is_completed_without_playing_anything_twice(tmp_path):
    started = []

    def agent(seed):
        started.append(seed)
        return lambda text: "say äöü"

    experiment = SMALL | {"seeds": 3, "agents": {"a": agent}}
    whole = log_of(run(experiment, tmp_path))
    end = whole.index(b"\n")
    for cut in (0, 1, whole.index("ä".encode()) + 1, end - 1, end, end + 1, end + 2, len(whole)):
        (tmp_path / "episodes.jsonl").write_bytes(whole[:cut])
        started.clear()
        assert log_of(run(experiment, tmp_path)) == whole
        assert len(started) == 3 - whole[: cut + 1].count(b"\n")


STALLING = """
    import os, pathlib, time
    HERE = pathlib.Path(__file__).parent

    def act(observation, info):
        if info["seed"] == 1 and (HERE / "stall").exists():
            (HERE / "stall").write_text(str(os.getpid()))
            time.sleep(600)
        return "look"
"""


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@posix
@pytest.mark.parametrize(("workers", "ending"), [(1, "SIGKILL"), (2, "SIGKILL"), (2, "SIGINT")])
def test_a_run_holds_its_folder_and_resumes_after_a_kill(write, tmp_path, workers, ending):
    write(STALLING, "agent.py")
    path = write('seeds = 4\nmax_steps = 2\ntasks = ["hall"]\nagents.a = "agent.py:act"')
    expected = log_of(run(path, tmp_path / "calm"))
    stall, log = write("", "stall"), path.with_suffix(".results") / "episodes.jsonl"
    arguments = [SCRIPT, "experiment", path, "--quiet", "--workers", str(workers)]
    with subprocess.Popen(arguments, stderr=subprocess.DEVNULL) as process:
        try:
            # With a second worker, the episodes after the stalled one are kept too.
            wait_until(lambda: stall.read_text() and log.read_text().count("\n") == 2 * workers - 1)
            with pytest.raises(wordglass.Error, match="another run"):
                run(path)
            process.send_signal(getattr(signal, ending))
            assert process.wait(60) in (-signal.SIGKILL, 130)
        finally:
            process.kill()
    wait_until(lambda: not is_running(stall.read_text()))
    stall.unlink()
    assert log_of(run(path)) == expected


def test_a_worker_that_dies_costs_one_episode(tmp_path):
    agent = lambda text, info: os._exit(1) if info["seed"] == 1 else "look"  # noqa: E731
    results = run(SMALL | {"seeds": 4, "agents": {"a": agent}}, tmp_path, workers=2)
    assert [it.seed for it in results if it.error] == [1]
    results.verify()


def test_more_seeds_and_conditions_extend_the_results(tmp_path):
    larger = SMALL | {"seeds": 3, "pipelines": ["strict", "default"], "title": "New"}
    run(SMALL, tmp_path / "grown")
    assert log_of(run(larger, tmp_path / "grown")) == log_of(run(larger, tmp_path / "fresh"))


@pytest.mark.usefixtures("cloak", "dialect")
@pytest.mark.parametrize(
    ("name", "old", "new", "cause", "count"),
    [
        ("experiment.toml", "max_steps = 6", "max_steps = 5", "max_steps changed", 24),
        ("experiment.toml", "seeds = 3", "seeds = 2", "seeds are gone", 8),
        ("experiment.toml", "plain =", "simple =", "the condition is gone", 12),
        ("own.toml", "strict", "default", "pipeline_toml changed", 12),
        ("opera/world.toml", "velvet", "velvet ", "world changed", 12),
        ("en-TV/words.toml", "\n", "\n\n", "locale_folders changed", 12),
        ("code/helper.py", "\n", "\n\n", "agent_settings changed", 12),
        ("code/kit/more.py", "\n", "\n\n", "agent_settings changed", 12),
        ("code/data/word.txt", "look", "wait", "agent_settings changed", 12),
    ],
)
def test_old_results_never_mix_with_a_changed_experiment(
    write, tmp_path, name, old, new, cause, count
):
    path, changed = write_everything(write), tmp_path / name
    before = run(path)
    log = log_of(before)
    changed.write_text(changed.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(wordglass.Error, match=cause):
        run(path)
    assert log_of(before) == log
    assert log_of(run(path, set_aside=True)) == log_of(run(path, tmp_path / "fresh"))
    assert (before.folder / "set-aside.jsonl").read_bytes().count(b"\n") == count


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda line: line[:50] + b"\n", "no episode"),
        (lambda line: b"[]\n", "no episode"),
        (lambda line: line.replace(b'"format":1', b'"format":2'), "format 2"),
        (lambda line: line.replace(b'"seed":1', b'"seed":0'), "twice"),
    ],
)
def test_a_damaged_log_is_named_and_left_alone(tmp_path, spoil, words):
    first, second = log_of(run(SMALL, tmp_path)).splitlines(keepends=True)
    (tmp_path / "episodes.jsonl").write_bytes(first + spoil(second))
    with pytest.raises(wordglass.Error, match=rf"episodes\.jsonl:2: .*{words}"):
        run(SMALL, tmp_path)
    assert (tmp_path / "episodes.jsonl").read_bytes() == first + spoil(second)


def test_exit_statuses(write, tmp_path, capsys):
    path = str(write('seeds = 1\ntasks = ["hall"]\nagents = ["random"]'))
    assert lab.main(["check", path]) == lab.main(["--help"]) == 0
    assert lab.main([]) == lab.main([path, "--workers", "0"]) == 2
    assert lab.main(["nowhere.toml"]) == lab.main(["report", str(tmp_path)]) == 1
    assert lab.main([path, "--out", path]) == 1
    assert "Episodes: 1." in capsys.readouterr().out
