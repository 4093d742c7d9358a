"""Recorded episodes, and all that can be made of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from .._setup import Filters, Source
from ..env import Env
from ..errors import Error, unknown
from . import replay, tables
from .records import Cell, Episode
from .store import LOG, TITLE, read_log, replace

if TYPE_CHECKING:
    from .stats import Difference, Summary

_composed = partial(normalize, "NFC")


class Results:
    """The episodes of a folder. `results["task/pipeline/agent/seed"]` is one of them.

    SciPy and Matplotlib take seconds to import, so only the methods that need them do.
    """

    def __init__(self, folder: Path, episodes: Sequence[Episode]) -> None:
        self.folder, self.episodes = folder, list(episodes)
        self._by_id = {_composed(episode.id): episode for episode in episodes}
        self._groups: dict[Cell, list[Episode]] = {}
        for episode in episodes:
            self._groups.setdefault(episode.cell, []).append(episode)

    @classmethod
    def load(cls, path: Source) -> Results:
        """Reads a folder or its log, even while a run writes to it."""
        log = Path(path) if Path(path).suffix == ".jsonl" else Path(path, LOG)
        if not log.is_file():
            raise Error(f"{path}: there are no results here. Name the folder that has {LOG}")
        return cls(log.parent, read_log(log))

    def __len__(self) -> int:
        return len(self.episodes)

    def __iter__(self) -> Iterator[Episode]:
        return iter(self.episodes)

    def __getitem__(self, id: str) -> Episode:
        id = _composed(id)
        if id not in self._by_id:
            near = "".join(f", such as {it}" for it in get_close_matches(id, self._by_id, 1, 0))
            raise Error(f"there is no episode `{id}`. An id is TASK/PIPELINE/AGENT/SEED{near}")
        return self._by_id[id]

    def rows(self) -> list[tables.Row]:
        """The rows of `episodes.csv`, as `pandas.DataFrame` takes them."""
        return [tables.episode_row(episode) for episode in self]

    def summaries(self) -> list[Summary]:
        """Success, score and failures in each condition."""
        from .stats import summarise

        return [summarise(episodes) for episodes in self._groups.values()]

    def differences(self) -> list[Difference]:
        """Each pipeline against the first, and each agent against the first."""
        from .stats import against_the_first

        return against_the_first(self._groups)

    def compare(self, condition: str, baseline: str) -> Difference:
        """The paired difference between any two conditions, each named "task/pipeline/agent"."""
        from .stats import compare

        groups = {_composed("/".join(cell)): episodes for cell, episodes in self._groups.items()}
        condition, baseline = _composed(condition), _composed(baseline)
        for name in (condition, baseline):
            if name not in groups:
                raise unknown("condition", name, groups)
        if difference := compare(groups[condition], groups[baseline]):
            return difference
        raise Error(f"{condition} and {baseline} have no seed in common")

    def verify(self, *ids: str) -> None:
        """Replays these episodes, or all. Raises `wordglass.Error` at the first difference."""
        for episode in [self[id] for id in ids] or self:
            replay.verify(episode, self.folder)

    def retell(
        self,
        id: str,
        *,
        locale: Source | None = None,
        filters: Filters = (),
        pipeline: Source | None = None,
    ) -> Episode:
        """An episode with the texts that these arguments of `wordglass.make` would have given."""
        return replay.retell(self[id], self.folder, locale, filters, pipeline)

    def resume(self, id: str, steps: int | None = None) -> Env:
        """An episode as a live environment, after this many of its steps, or all of them."""
        return replay.resume(self[id], self.folder, steps)

    def write_report(self) -> Path:
        """Writes the tables, the plot and the report into the folder. Gives the report's path."""
        from . import plots, report

        if not self.episodes:
            raise Error(f"{self.folder}: there are no episodes yet")
        named = self.folder / TITLE
        title = named.read_text("utf-8") if named.exists() else self.folder.name
        summaries, differences = self.summaries(), self.differences()
        overview = plots.overview(summaries)
        for name, content in {
            "episodes.csv": tables.to_csv(self.rows()),
            "summary.csv": tables.to_csv([tables.summary_row(it) for it in summaries]),
            "differences.csv": tables.to_csv([tables.difference_row(it) for it in differences]),
            "overview.svg": overview,
            "report.html": report.render(title, self.episodes, summaries, differences, overview),
        }.items():
            replace(self.folder / name, [content])
        return self.folder / "report.html"
