"""What every kind of agent has in common."""

from __future__ import annotations

import json
from abc import abstractmethod
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import AfterValidator, Field, JsonValue

from ...errors import MOST_THREADS
from ..document import Document
from ..game import Game
from ..schema import Table


class Move(NamedTuple):
    command: str
    reply: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0


#: Plays one seat for one episode. It may let its turn go by.
Player: TypeAlias = Callable[[str, dict[str, Any]], Move | None]


def _recordable(table: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if any(name.lower().replace("_", "").endswith("apikey") for name in table):
        raise ValueError("this table is recorded, so a key belongs in an environment variable")
    json.dumps(table, allow_nan=False)
    return table


Recorded = Annotated[dict[str, JsonValue], AfterValidator(_recordable)]
Threads = Annotated[int, Field(ge=1, le=MOST_THREADS)]


class Agent(Table):
    type: str

    def prepare(self, document: Document, *place: str) -> None:
        """Finds and checks whatever the table refers to."""

    def settings(self) -> dict[str, Any]:
        """All that decides how it plays."""
        return self.model_dump()

    def threads(self) -> int | None:
        """For an agent that mostly waits, how many episodes the runner's own threads play."""
        return None

    def in_seat(self, actor: str) -> Agent:
        """Who plays this actor."""
        return self

    @abstractmethod
    def start(self, game: Game, actor: str) -> Player: ...
