"""Any Python callable as an agent."""

from __future__ import annotations

import inspect
import random
from collections.abc import Callable, Mapping
from typing import Any

from ...errors import Error
from ..document import Document
from ..faults import describe
from ..game import Game
from ..schema import Names
from .base import Agent, Move, Player, Recorded, Threads
from .code import Code, digest_of
from .dice import seed_of


class Python(Agent):
    """A function of the observation and `info`, or a class or factory that makes one."""

    callable: Any
    options: Recorded = {}  # noqa: RUF012 - pydantic copies it
    files: Names = []  # noqa: RUF012
    concurrency: Threads | None = None
    _code: Code | None = None

    def prepare(self, document: Document, *place: str) -> None:
        with document.at(*place, "callable"):
            if isinstance(self.callable, str):
                self._code = Code.find(self.callable, document.folder, self.files)
            try:
                target = self._target()
            except Error:
                raise
            except (Exception, SystemExit) as error:
                raise Error(f"importing it raised {describe(error)}") from None
            if not callable(target):
                raise Error(f"must be a function or a class, not {type(target).__name__}")
            if inspect.iscoroutinefunction(target):
                raise Error("must not be `async`. For episodes side by side, set `concurrency`")
        with document.at(*place, "options"):
            keywords = self._keywords(target, seed=0)
            signature = inspect.signature(target)
            try:
                signature.bind(*range(_arity(target, keywords)), **keywords)
            except TypeError as error:
                raise Error(f"{error}. The callable takes {signature}") from None

    def settings(self) -> dict[str, Any]:
        code, own = self._code, self.callable
        name = own if code else getattr(own, "__qualname__", type(own).__qualname__)
        source = code.digest() if code else digest_of(own)
        return {"type": self.type, "callable": name, "source": source, "options": self.options}

    def threads(self) -> int | None:
        return self.concurrency

    def start(self, game: Game, actor: str) -> Player:
        act, seed = self._target(), seed_of(game, actor)
        keywords = self._keywords(act, seed)
        if not _arity(act, keywords):
            act, keywords = act(**keywords), {}
        arity, own = _arity(act, keywords), {"actor": actor, "random": random.Random(seed)}

        def play(observation: str, info: dict[str, Any]) -> Move:
            command = act(*(observation, info | own)[:arity], **keywords)
            if not isinstance(command, str):
                raise TypeError(f"an agent must return a str, not {type(command).__name__}")
            return Move(command)

        return play

    def _target(self) -> Any:
        return self._code.load() if self._code else self.callable

    def _keywords(self, target: Callable[..., Any], seed: int) -> dict[str, Any]:
        """A new copy each time, so that no episode can change another's."""
        wanted = {"seed": seed} if "seed" in inspect.signature(target).parameters else {}
        options: dict[str, Any] = self.model_dump(include={"options"})["options"]
        return wanted | options


def _arity(target: Callable[..., Any], keywords: Mapping[str, Any]) -> int:
    """How many of the observation and `info` a callable takes. A factory takes neither."""
    if inspect.isclass(target):
        return 0
    free = [it for it in inspect.signature(target).parameters.values() if it.name not in keywords]
    if any(it.kind is it.VAR_POSITIONAL for it in free):
        return 2
    positional = [it for it in free if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)]
    return min(2, sum(it.default is it.empty or it.name == "info" for it in positional))
