"""One game with any number of seats, as playing, replaying and retelling all need it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from .. import _native
from .._base import DEFAULT_INFO, VERDICT
from .._setup import Seat
from .records import Ending, Step


class Game:
    """Keeps the steps, and what each seat has read since it last acted.

    `onlookers` are further seats of the same actors. They read all that happens, and never act.
    """

    def __init__(self, seats: Sequence[Seat], seed: int, onlookers: Sequence[Seat] = ()) -> None:
        self.seed, self.actors = seed, [seat.actor for seat in seats]
        stages = [(seat.actor, seat.pipeline) for seat in (*seats, *onlookers)]
        self._native = _native.Episode(stages, DEFAULT_INFO, None)
        self.steps: list[Step] = []
        self._read(self._native.reset(seed))
        self.opening = dict(self._texts)
        self._unread = dict(self._texts)
        self._verdicts = {actor: _verdict(info) for actor, info in self._infos.items()}

    def observe(self, actor: str) -> tuple[str, dict[str, Any]]:
        """An actor learns the outcome of their own latest line, and of no one else's."""
        return self._unread[actor], self._infos[actor] | self._verdicts[actor]

    def play(self, actor: str, command: str, reply: str | None = None) -> Step:
        views = self._native.act(self.actors.index(actor), command)
        self._read(views)
        self._unread[actor], self._verdicts[actor] = "", _verdict(self._infos[actor])
        for reader, text in self._texts.items():
            self._unread[reader] = "\n\n".join(filter(None, (self._unread[reader], text)))
        step = Step(
            actor=actor,
            command=command,
            reward=views[0][1],
            reply=reply,
            **shares(actor, self._texts),
            **self._verdicts[actor],
        )
        self.steps.append(step)
        return step

    def walkthrough(self) -> list[tuple[str, str]]:
        return [(self.actors[seat], line) for seat, line in self._native.walkthrough()]

    def ending(self, failed: bool) -> Ending:
        return "error" if failed else "won" if self.won else "lost" if self.lost else "out_of_steps"

    def state(self) -> str:
        """A digest of the true state."""
        return hashlib.sha256(json.dumps(self._native.facts()).encode()).hexdigest()[:16]

    def _read(self, views: Sequence[tuple[str, float, bool, bool, dict[str, Any]]]) -> None:
        texts, infos = [view[0] for view in views], [view[-1] for view in views]
        self._texts = dict(zip(self.actors, texts, strict=False))
        self._infos = dict(zip(self.actors, infos, strict=False))
        #: What each actor's onlooker read last.
        self.watched = dict(zip(self.actors, texts[len(self.actors) :], strict=False))
        self.score: int = infos[0]["score"]
        self.won: bool = infos[0]["won"]
        self.lost: bool = infos[0]["lost"]


def shares(actor: str, texts: dict[str, str]) -> dict[str, Any]:
    """What everyone read, as the fields of a `Step`."""
    others = {reader: text for reader, text in texts.items() if text and reader != actor}
    return {"text": texts[actor], "others": others}


def _verdict(info: dict[str, Any]) -> dict[str, Any]:
    return {name: info[name] for name in VERDICT}
