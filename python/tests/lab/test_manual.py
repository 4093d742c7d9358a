import doctest
import re
import shutil
import subprocess
import sys

import pytest
from conftest import ROOT
from support import blocks, command

from wordglass import lab

PAGE = "docs/experiments.md"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """Works in a folder that has the example, as a clone does."""
    example, made = "examples/experiment", shutil.ignore_patterns("*.results")
    shutil.copytree(ROOT / example, tmp_path / example, ignore=made)
    monkeypatch.chdir(tmp_path)


def test_every_example_of_the_manual_runs(write, clone):
    files = blocks(PAGE, r"toml experiment (\S+)")
    assert [len(lab.load(write(text, name)).conditions) for name, text in files] == [4, 1, 1]
    assert {it.error for it in lab.run("relay.toml", report=False, progress=False)} == {None}
    failed, attempted = doctest.testfile(str(ROOT / PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_the_worked_experiment_shows_what_the_manual_says(clone):
    [line] = re.findall(r"^wordglass (.*?) +#", "".join(blocks(PAGE, "sh")), re.MULTILINE)
    [summary] = blocks(PAGE, "text summary")
    done = command(*line.split(), "--workers", "2")
    assert done.returncode == 0
    assert "400/400" in done.stderr
    results = lab.Results.load("examples/experiment/experiment.results")
    for it in results.summaries():
        row = " +".join([*it.cell, f"{it.endings['won']}/{it.episodes}"])
        assert re.search(row, done.stdout)
        # The figures with typos move with every word that the parser learns.
        assert "typos" in it.cell.pipeline or re.search(row, summary)
    for pipeline, stage in (("german", "objectifier"), ("invented-words", "core")):
        steps = results[f"coin/{pipeline}/reader/0"].steps
        assert {step.stage for step in steps if step.stopped} == {stage}


def test_the_script_counts_failures_and_forks_as_its_readme_says(clone):
    [session] = blocks("examples/experiment/README.md", "console")
    line, _, shown = session.partition("\n")
    arguments = line.removeprefix("$ python ").split()
    printed = subprocess.check_output([sys.executable, *arguments], encoding="utf-8")
    assert printed == shown
    summaries = lab.Results.load(arguments[-1]).summaries()
    assert [(it.episodes, it.endings["won"], it.stops) for it in summaries] == [
        (100, 97, {("core", "not-here"): 88}),
        (100, 0, {("objectifier", "unknown-verb"): 3000}),
        (100, 0, {("core", "not-here"): 780}),
    ]
    assert (printed.count(", and won"), printed.count(", and ran out")) == (3, 5)
