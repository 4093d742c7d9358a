"""What the environments for one agent and for several have in common."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from . import _native
from ._setup import Seat
from .errors import checked_count, unknown

#: The fields of `info` that are made unless others are asked for.
DEFAULT_INFO = (
    "admissible_commands",
    "look",
    "inventory",
    "outcome",
    "stage",
    "reason",
    "score",
    "won",
    "lost",
    "seed",
)

#: The fields that tell what became of a line.
VERDICT = ("outcome", "stage", "reason")


class Played:
    """Holds an episode, and all that is needed to build it again in another process."""

    render_mode: str | None

    def _begin(
        self,
        seats: Sequence[Seat],
        info: Iterable[str],
        max_steps: int | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise unknown("render mode", render_mode, ["ansi"])
        self.render_mode = render_mode
        self._seats = tuple(seats)
        self._info = [info] if isinstance(info, str) else list(info)
        self._max_steps = None if max_steps is None else checked_count("max_steps", max_steps)
        self._episode = self._new_episode()

    def facts(self) -> list[list[str]]:
        """The true state, as lists of ids such as `["in", "apple", "player"]`."""
        return self._episode.facts()

    def _new_episode(self) -> _native.Episode:
        seats = [(seat.actor, seat.pipeline) for seat in self._seats]
        return _native.Episode(seats, self._info, self._max_steps and self._max_steps * len(seats))

    def _reseat(self, index: int, seat: Seat) -> None:
        self._episode.seat(index, seat.actor, seat.pipeline)
        self._seats = (*self._seats[:index], seat, *self._seats[index + 1 :])

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_episode": self._episode.snapshot()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._episode = self._new_episode()
        self._episode.restore(state["_episode"])
