import doctest
import re

from conftest import ROOT
from support import command

from wordglass import lab

PAGE = ROOT / "docs" / "experiments.md"


def test_every_example_of_the_manual_runs(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = re.findall(r"```toml (\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert [len(lab.load(write(text, name)).conditions) for name, text in files] == [4, 1, 1]
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_the_worked_experiment_shows_what_the_manual_says(tmp_path):
    example = ROOT / "examples" / "experiment" / "experiment.toml"
    done = command("experiment", example, "--out", tmp_path, "--workers", "2")
    assert done.returncode == 0
    assert "400/400" in done.stderr
    results = lab.Results.load(tmp_path)
    for it in results.summaries():
        row = " +".join([*it.cell, f"{it.endings['won']}/{it.episodes}"])
        assert re.search(row, done.stdout)
        # The figures with typos move with every word that the parser learns.
        assert "typos" in it.cell.pipeline or re.search(row, PAGE.read_text("utf-8"))
    for pipeline, stage in (("german", "objectifier"), ("invented-words", "core")):
        steps = results[f"coin/{pipeline}/reader/0"].steps
        assert {step.stage for step in steps if step.stopped} == {stage}
