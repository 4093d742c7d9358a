"""Plays episodes on a Ray cluster. Its nodes need this package, but not the experiment's files."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import Error
from .play import died
from .workers import Episodes, Work, packed, play_packed


@contextmanager
def connected(address: str) -> Iterator[None]:
    """Joins a running cluster, unless the caller has."""
    try:
        import ray
    except ImportError:
        raise Error("a cluster needs: pip install 'wordglass[ray]'") from None
    if ray.is_initialized():
        yield
        return
    try:
        ray.init(address, logging_level="error")
    except (ConnectionError, ValueError) as error:
        raise Error(
            f"no Ray cluster at `{address}`; `ray start --head` starts one. {error}"
        ) from None
    try:
        yield
    finally:
        ray.shutdown()


def on_cluster(work: Work, most: int | None) -> Episodes:
    """One task for each episode. Ray plays it again elsewhere if its node is lost."""
    import ray

    task, jobs = ray.remote(play_packed), packed(work, ray.put)
    running: dict[Any, Any] = {}
    try:
        while True:
            # Twice the cores, so that none waits, and an autoscaler sees that there is more to do.
            width = most or 2 * max(1, int(ray.cluster_resources().get("CPU", 1)))
            for condition, parcel, seed in itertools.islice(jobs, max(0, width - len(running))):
                running[task.remote(parcel, seed)] = condition, seed
            if not running:
                return
            ray.wait(list(running))
            for ready in ray.wait(list(running), num_returns=len(running), timeout=0)[0]:
                job = running.pop(ready)
                try:
                    yield ray.get(ready)
                except ray.exceptions.WorkerCrashedError:
                    yield died(*job)
                except ray.exceptions.RayError as error:
                    raise Error(f"the cluster failed: {error}") from None
    finally:
        for reference in running:
            ray.cancel(reference)
