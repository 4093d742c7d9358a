"""The floor, the ceiling, and teams of other agents."""

from __future__ import annotations

import random
from typing import Annotated, Any

from pydantic import Field

from ...errors import Error, unknown
from ..game import Game
from .base import Agent, Move, Player
from .dice import seed_of


class Random(Agent):
    """Picks any admissible command."""

    def start(self, game: Game, actor: str) -> Player:
        dice = random.Random(seed_of(game, actor))
        return lambda _, info: Move(dice.choice(info["admissible_commands"] or [""]))


class Walkthrough(Agent):
    """Types its own lines of the walkthrough, and leaves a turn to a partner for each of theirs."""

    def start(self, game: Game, actor: str) -> Player:
        lines = game.walkthrough()

        def play(observation: str, info: dict[str, Any]) -> Move | None:
            done = 0
            for step in game.steps:
                done += done < len(lines) and lines[done][0] == step.actor
            return Move(lines[done][1]) if done < len(lines) and lines[done][0] == actor else None

        return play


class Team(Agent):
    """Gives each seat to another agent of the file."""

    seats: Annotated[dict[str, str], Field(min_length=1)]
    _members: dict[str, Agent]

    def gather(self, agents: dict[str, Agent]) -> None:
        alone = {name: agent for name, agent in agents.items() if not isinstance(agent, Team)}
        known = {"random": Random(type="random"), "walkthrough": Walkthrough(type="walkthrough")}
        known |= alone
        for name in self.seats.values():
            if name not in known:
                raise unknown("agent", name, known)
        self._members = {actor: known[name] for actor, name in self.seats.items()}

    def settings(self) -> dict[str, Any]:
        seats = {actor: member.settings() for actor, member in self._members.items()}
        return {"type": self.type, "seats": seats}

    def threads(self) -> int | None:
        return min(filter(None, (it.threads() for it in self._members.values())), default=None)

    def in_seat(self, actor: str) -> Agent:
        if actor not in self._members:
            raise Error(f"the team has nobody for the seat `{actor}`")
        return self._members[actor]

    def start(self, game: Game, actor: str) -> Player:
        return self.in_seat(actor).start(game, actor)
