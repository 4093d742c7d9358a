"""Brings a folder of results up to date with an experiment."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from tqdm import tqdm

from .._setup import Source
from ..errors import MOST_THREADS, Error, checked_count
from . import cluster
from .plan import Experiment, load
from .records import Episode
from .results import Results
from .store import SET_ASIDE, TITLE, Store, locked, replace
from .terminal import printable
from .workers import Episodes, Work, in_processes, in_this_thread, in_threads

#: How many errors, and how many changed conditions, are told one by one.
_TOLD = 5


def run(
    experiment: Experiment | Source | Mapping[str, Any],
    out: Source | None = None,
    *,
    workers: int | None = None,
    ray: str | None = None,
    retry: bool = False,
    set_aside: bool = False,
    report: bool = True,
    progress: bool = True,
) -> Results:
    """Plays the episodes that the folder `out` still lacks.

    Args:
        experiment: A file, a mapping of the same shape, or what `load` made of either.
        out: The folder of results. By default the file's `out`, or NAME.results beside it.
        workers: How many processes play. With one, the caller's own does.
        ray: The address of a Ray cluster to play on, or "auto".
        retry: Whether to play again the episodes that ended in an error.
        set_aside: Whether to move recorded episodes that the experiment no longer describes to
            another file. Otherwise they are an error.
        report: Whether to write the tables, the plot and the report.
        progress: Whether to show a progress bar, and the first errors.
    """
    plan = experiment if isinstance(experiment, Experiment) else load(experiment)
    folder = plan.out if out is None else Path(out)
    if folder is None:
        raise Error("`out` must name a folder for the results")
    workers = plan.workers if workers is None else checked_count("workers", workers)
    if workers and not ray:
        checked_count("workers", workers, MOST_THREADS)
    with locked(folder) as store, cluster.connected(ray) if ray else nullcontext():
        episodes = [it for it in _current(plan, store, set_aside) if not (retry and it.error)]
        store.rewrite(episodes)
        replace(folder / TITLE, [plan.title.encode()])
        for files in {files for condition in plan.conditions for files in condition.sources()}:
            store.keep(files)
        done = {(episode.cell, episode.seed) for episode in episodes}
        work = [
            (condition, seeds)
            for condition in plan.conditions
            if (seeds := [it for it in plan.seeds if (condition.setup.cell, it) not in done])
        ]
        total = len(plan.conditions) * len(plan.seeds)
        with closing(_play(work, workers, ray)) as played:
            _record(played, store, episodes, total if progress else None)
        store.rewrite(episodes := _in_order(plan, episodes))
        results = Results(folder, episodes)
        if report:
            results.write_report()
    return results


def _current(plan: Experiment, store: Store, set_aside: bool) -> list[Episode]:
    """The recorded episodes that the experiment would play in just the same way."""
    setups, seeds = {it.setup.cell: it.setup for it in plan.conditions}, set(plan.seeds)
    current, stale, causes = [], [], Counter[str]()
    for episode in store.read():
        if episode.cell not in setups:
            cause = "the condition is gone"
        elif changed := setups[episode.cell].differences(episode):
            cause = f"{', '.join(changed)} changed"
        elif episode.seed not in seeds:
            cause = "seeds are gone"
        else:
            current.append(episode)
            continue
        stale.append(episode)
        causes[f"{'/'.join(episode.cell)}: {cause}"] += 1
    if stale and not set_aside:
        told = "".join(f"\n  {cause} ({count})" for cause, count in causes.most_common(_TOLD))
        more = f"\n  and {len(causes) - _TOLD} more" if len(causes) > _TOLD else ""
        raise Error(
            f"{store.folder}: the experiment no longer describes {len(stale)} of the recorded "
            f"episodes:{told}{more}\nPass --set-aside to move them to {SET_ASIDE} and go on, or "
            "--out to use another folder."
        )
    if stale:
        store.set_aside(stale)
    return current


def _play(work: Work, workers: int | None, ray: str | None) -> Episodes:
    busy = [job for job in work if not job[0].agent.threads()]
    if ray:
        yield from cluster.on_cluster(busy, workers)
    else:
        yield from in_processes(busy, workers) if workers and workers > 1 else in_this_thread(busy)
    for name, threads in {it.setup.agent: it.agent.threads() for it, _ in work}.items():
        if threads:
            yield from in_threads([job for job in work if job[0].setup.agent == name], threads)


def _record(played: Episodes, store: Store, episodes: list[Episode], total: int | None) -> None:
    errors = 0
    pace = 0.1 if sys.stderr.isatty() else 2
    bar = tqdm(
        total=total, initial=len(episodes), unit="episode", mininterval=pace, disable=not total
    )
    with bar, store.appending() as append:
        for episode in played:
            append(episode)
            episodes.append(episode)
            if episode.error and total:
                errors += 1
                bar.set_postfix(errors=errors, refresh=False)
                if errors <= _TOLD:
                    bar.write(printable(f"{episode.id}: {episode.error}"), file=sys.stderr)
            bar.update()


def _in_order(plan: Experiment, episodes: Sequence[Episode]) -> list[Episode]:
    """The file's own order, so that the log does not tell how the work was shared."""
    found = {(episode.cell, episode.seed): episode for episode in episodes}
    return [found[it.setup.cell, seed] for it in plan.conditions for seed in plan.seeds]
