"""Plays episodes on this machine, and gives each as soon as it has ended."""

from __future__ import annotations

import functools
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import Any, TypeAlias

import cloudpickle
import loky

from .._native import VERSION
from ..errors import Error
from .faults import describe
from .plan import Condition
from .play import died, play
from .records import Episode

#: Conditions, each with the seeds to play.
Work: TypeAlias = Sequence[tuple[Condition, Sequence[int]]]
Episodes: TypeAlias = Generator[Episode, None, None]


def in_this_thread(work: Work) -> Episodes:
    return (play(condition, seed) for condition, seeds in work for seed in seeds)


def in_threads(work: Work, count: int) -> Episodes:
    return _side_by_side(play, [(it, seed) for it, seeds in work for seed in seeds], count)


def in_processes(work: Work, count: int) -> Episodes:
    """Each process is a pool of its own, so that its death costs one episode, and a known one."""
    jobs = list(packed(work))
    pools = [_new_pool() for _ in range(min(count, len(jobs)))]
    idle: SimpleQueue[int] = SimpleQueue()
    for index in range(len(pools)):
        idle.put(index)

    def hand_over(condition: Condition, parcel: bytes, seed: int) -> Episode:
        index = idle.get()
        try:
            episode: Episode = pools[index].submit(play_packed, parcel, seed).result()
            return episode
        except loky.process_executor.TerminatedWorkerError:
            pools[index].shutdown()
            pools[index] = _new_pool()
            return died(condition, seed)
        finally:
            idle.put(index)

    finished = False
    try:
        yield from _side_by_side(hand_over, jobs, count)
        finished = True
    finally:
        for pool in pools:
            pool.shutdown(kill_workers=not finished)


def packed(
    work: Work, send: Callable[[bytes], Any] = bytes
) -> Iterator[tuple[Condition, Any, int]]:
    """Each episode to play, with its condition as `play_packed` takes it."""
    for condition, seeds in work:
        try:
            parcel = cloudpickle.dumps(condition)
        except Exception as error:
            agent = condition.setup.agent
            raise Error(f"the agent `{agent}` cannot go to a worker: {describe(error)}") from None
        sent = send(parcel)
        yield from ((condition, sent, seed) for seed in seeds)


def play_packed(parcel: bytes, seed: int) -> Episode:
    return play(_unpacked(parcel), seed)


@functools.lru_cache(4)
def _unpacked(parcel: bytes) -> Condition:
    condition: Condition = pickle.loads(parcel)
    if (wanted := condition.setup.version) != VERSION:
        raise Error(f"a worker has Wordglass {VERSION}, and the runner has {wanted}")
    return condition


def _side_by_side(job: Callable[..., Episode], jobs: Sequence[Any], count: int) -> Episodes:
    # Unlike an executor's, these threads do not keep an interrupted program from ending.
    with ThreadPool(max(1, min(count, len(jobs)))) as pool:
        yield from pool.imap_unordered(lambda arguments: job(*arguments), jobs)


def _new_pool() -> Any:
    return loky.ProcessPoolExecutor(1, initializer=_follow, initargs=(os.getpid(),))


def _follow(runner: int) -> None:
    """Leaves Ctrl-C to the runner, and ends this worker if the runner is killed."""

    def watch() -> None:
        parent = runner if os.name == "posix" else os.getppid()
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
