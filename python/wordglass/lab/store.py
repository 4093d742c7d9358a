"""The folder of results. It can be cut off at any moment, and has one writer at a time.

The log only grows by whole lines, or is replaced at a stroke. So all that a kill can leave is
one line without its end, which is not read.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from .._files import Files
from ..errors import Error
from .records import Episode
from .sources import folder_of

LOG = "episodes.jsonl"
SET_ASIDE = "set-aside.jsonl"
TITLE = "title.txt"


def read_log(path: Path) -> list[Episode]:
    episodes: dict[str, Episode] = {}
    with path.open("rb") as log:
        for number, line in enumerate(log, 1):
            try:
                episode = Episode.from_line(line)
            except Error as error:
                if not line.strip() or not line.endswith(b"\n"):
                    continue
                raise Error(f"{path}:{number}: {error}") from None
            if episodes.setdefault(episode.id, episode) is not episode:
                raise Error(f"{path}:{number}: the episode {episode.id} is there twice")
    return list(episodes.values())


def replace(path: Path, parts: Iterable[bytes]) -> None:
    """Writes a file that is never seen half written."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class Store:
    """A folder that this process has locked."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self) -> list[Episode]:
        return read_log(self.folder / LOG) if (self.folder / LOG).exists() else []

    def rewrite(self, episodes: Iterable[Episode]) -> None:
        replace(self.folder / LOG, map(Episode.to_line, episodes))

    @contextmanager
    def appending(self) -> Iterator[Callable[[Episode], None]]:
        with (self.folder / LOG).open("ab") as log:

            def append(episode: Episode) -> None:
                log.write(episode.to_line())
                log.flush()

            yield append

    def set_aside(self, episodes: Iterable[Episode]) -> None:
        """Doing it again after a kill doubles nothing."""
        path = self.folder / SET_ASIDE
        earlier = path.read_bytes().splitlines(keepends=True) if path.exists() else []
        replace(path, dict.fromkeys([*earlier, *map(Episode.to_line, episodes)]))

    def keep(self, files: Files) -> None:
        for name, content in files.contents:
            if not (path := self.folder / folder_of(files) / name).exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                replace(path, [content])


@contextmanager
def locked(folder: Path) -> Iterator[Store]:
    """The system holds the lock, so it ends with the process."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Error(f"{folder}: another run is writing to this folder") from None
    try:
        for leftover in folder.glob(".*.partial"):
            leftover.unlink(missing_ok=True)
        yield Store(folder)
    finally:
        lock.release()
