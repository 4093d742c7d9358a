"""The kinds of agent. Each is the table that describes it, and starts a player for each episode."""

from __future__ import annotations

from collections.abc import Mapping

from ...errors import unknown
from ..document import Document
from .base import Agent, Move, Player
from .builtin import Random, Team, Walkthrough
from .endpoint import Endpoint
from .python import Python

__all__ = ["Agent", "Move", "Player", "Team", "Walkthrough", "read_agent"]

_TYPES: dict[str, type[Agent]] = {
    "random": Random,
    "walkthrough": Walkthrough,
    "python": Python,
    "openai": Endpoint,
    "team": Team,
}
#: The keys that leave no doubt about the type.
_TELLING = {"callable": "python", "model": "openai", "base_url": "openai", "seats": "team"}


def read_agent(document: Document, name: str, entry: object) -> Agent:
    """Checks an entry of `agents`, and all that it refers to."""
    if not isinstance(entry, Mapping):
        is_type = isinstance(entry, str) and ":" not in entry and not entry.endswith(".py")
        entry = {"type" if is_type else "callable": entry}
    kind = entry.get("type") or next((_TELLING[key] for key in entry if key in _TELLING), name)
    with document.at("agents", name, "type"):
        if str(kind) not in _TYPES:
            raise unknown("type of agent", kind, _TYPES)
    agent = document.parse(_TYPES[str(kind)], {**entry, "type": kind}, "agents", name)
    agent.prepare(document, "agents", name)
    return agent
