import base64
import gzip
import json
import re

import numpy as np
import pandas
import pytest

from wordglass.lab import stats, tables

from .bench import SMALL, run

HOSTILE = "</script><img src=x onerror=alert(1)> $\\frac$ 日本"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    def stumbling():
        lines = iter(["frobnicate", "take the unicorn", "take the suitcase", HOSTILE])
        return lambda text: next(lines)

    def failing(text):
        raise ValueError(HOSTILE)

    experiment = SMALL | {
        "title": HOSTILE,
        "pipelines": {"plain": {}, "x<b> $\\frac$ 日本": {"filters": "dim"}},
        "agents": {"stumbling": stumbling, "failing": failing},
    }
    return run(experiment, tmp_path_factory.mktemp("results"), report=True)


def test_pandas_reads_the_tables_and_the_log(results):
    table = pandas.read_csv(results.folder / "episodes.csv")
    assert list(table.columns) == list(results.rows()[0])
    assert table["won"].dtype == bool
    first = table.iloc[0]
    assert (first.steps, first.questions, first.stopped_objectifier, first.stopped_core) == (
        4,
        1,
        2,
        1,
    )
    assert results.episodes[0].pipeline_toml["player"] in first.pipeline_toml
    assert len(pandas.read_json(results.folder / "episodes.jsonl", lines=True)) == len(table) == 8
    assert pandas.read_csv(results.folder / "summary.csv")["error"].tolist() == [0, 2, 0, 2]
    assert len(pandas.read_csv(results.folder / "differences.csv")) == 4


def test_a_spreadsheet_finds_no_formula():
    row = {"a": "=1+1", "b": " @x", "c": "-y", "d": -1, "e": "é"}
    assert tables.to_csv([row]).decode() == "\ufeffa,b,c,d,e\r\n'=1+1,' @x,'-y,-1,é\r\n"


def test_the_report_is_whole_and_escapes_everything(results):
    page = (results.folder / "report.html").read_text("utf-8")
    assert "<img src=x" not in page
    assert "x<b>" not in page
    assert all(it.startswith(("data:", "#")) for it in re.findall(r'(?:src|href)="(.*?)"', page))
    packed = re.search(r'id="batch-0">(.*?)<', page)[1]
    assert json.loads(gzip.decompress(base64.b64decode(packed)))[0]["steps"][3][1] == HOSTILE
    assert results.write_report().read_text("utf-8") == page


def test_differences_pair_the_seeds(tmp_path):
    def winning_on(*seeds):
        line = "west. hang the cloak on the hook. east. south. read the message"
        return lambda text, info: line if info["seed"] in seeds else "wait"

    agents = {"a": winning_on(0), "b": winning_on(0, 1, 2, 3), "c": winning_on(4)}
    results = run({"seeds": 5, "max_steps": 1, "tasks": ["cloak"], "agents": agents}, tmp_path)
    found = [(it.gained, it.lost, it.success.value, it.p_value) for it in results.differences()]
    assert found == [(3, 0, 0.6, 0.25), (1, 1, 0, 1)]
    assert results.compare("cloak/default/c", "cloak/default/b").success.value == -0.6


def test_intervals_have_their_known_values():
    assert stats.rate(0, 20) == pytest.approx((0, 0, 1.96**2 / (20 + 1.96**2)), abs=1e-4)
    assert stats.mean([1, 2, 3]) == pytest.approx(
        (2, 2 - 4.303 / 3**0.5, 2 + 4.303 / 3**0.5), abs=1e-3
    )
    assert stats.paired_rates(20, 0, 0, 0) == pytest.approx((0, -0.1611, 0.1611), abs=1e-4)


@pytest.mark.parametrize("chances", [(0.5, 0.2, 0.1, 0.2), (0.1, 0.6, 0.05, 0.25)])
def test_the_paired_interval_covers_the_truth_95_times_in_100(chances):
    truth, samples = chances[1] - chances[2], np.random.default_rng(1).multinomial(40, chances, 600)
    intervals = [stats.paired_rates(*sample) for sample in samples.tolist()]
    assert 0.925 < np.mean([it.low <= truth <= it.high for it in intervals]) < 0.975
