"""Runs only where the extra `ray` is installed."""

import os
import shutil
import warnings

import pytest

from wordglass import lab

from .bench import SMALL, log_of, run, write_everything

# Ray leaves files for the collector to close.
pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.fixture(scope="module")
def address():
    """A head that plays nothing and two workers, all on loopback."""
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # Despite its name, this binds every system to loopback.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        pytest.importorskip("ray")
        from ray.cluster_utils import Cluster

        # Even with no dashboard and no reporting, that server asks the clouds' metadata addresses.
        patch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
        cluster = Cluster()
        try:
            for cpus in (0, 1, 1):
                cluster.add_node(
                    num_cpus=cpus,
                    node_ip_address="127.0.0.1",
                    include_dashboard=False,
                    object_store_memory=80 * 2**20,
                )
            yield cluster.address
        finally:
            cluster.shutdown()


def test_a_cluster_gives_the_same_log_without_the_files(address, write, tmp_path, cloak, dialect):
    plan = lab.load(write_everything(write))
    local = run(plan, tmp_path / "local")
    for folder in (cloak, dialect, tmp_path / "code"):
        shutil.rmtree(folder)
    (tmp_path / "own.toml").unlink()
    assert log_of(run(plan, tmp_path / "cluster", ray=address)) == log_of(local)


def test_both_workers_play_and_a_death_costs_one_episode(address, tmp_path):
    def agent(text, info):
        import time

        import ray

        if info["seed"] == 0:
            os._exit(1)
        node = ray.get_runtime_context().get_node_id()
        (tmp_path / f"{node}.node").touch()
        for _ in range(600):
            time.sleep(0.1 * (len(list(tmp_path.glob("*.node"))) < 2))
        return node

    experiment = SMALL | {"seeds": 4, "max_steps": 1, "agents": {"a": agent}}
    dead, *rest = run(experiment, tmp_path, ray=address)
    assert "died" in dead.error
    assert len({it.steps[0].command for it in rest}) == 2
