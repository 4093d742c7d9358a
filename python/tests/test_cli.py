import os
import signal
import subprocess
import sys

import pytest
from support import SCRIPT, command

import wordglass


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--version"], 0, wordglass.__version__),
        (["--help"], 0, "experiment"),
        (["check", "nowhere"], 1, "nowhere"),
        (["fly"], 2, "Usage: wordglass"),
    ],
)
def test_the_command_has_the_engines_exit_statuses(arguments, status, words):
    done = command(*arguments)
    assert done.returncode == status
    assert words in done.stdout + done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_ends_a_command_that_waits_for_input():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([SCRIPT, "run", "hall"], **pipes) as game:
        assert game.stdout.readline() == b"Hall\n"
        game.send_signal(signal.SIGINT)
        assert game.wait(30) == -signal.SIGINT


def test_an_experiment_prints_utf8_whatever_the_systems_encoding(tmp_path):
    text = 'seeds = 1\nmax_steps = 1\ntasks = ["hall"]\nagents = ["random"]\n[pipelines."für"]'
    (tmp_path / "e.toml").write_text(text, "utf-8")
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = command("experiment", "e.toml", cwd=tmp_path, env=ascii_only)
    assert done.returncode == 0, done.stderr
    assert "für" in done.stdout
