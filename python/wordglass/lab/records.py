"""What is kept of an episode. Nothing in it depends on when, where or beside what it was played."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from ..errors import Error

#: Rises when an older reader would misread a record.
FORMAT = 1
#: The stages that can stop a line, in the order of the way in.
STAGES = ("objectifier", "cultural", "environmental", "analyser", "core")
Ending = Literal["won", "lost", "out_of_steps", "error"]


class Cell(NamedTuple):
    """The names of one condition."""

    task: str
    pipeline: str
    agent: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One line, and what became of it."""

    actor: str
    command: str
    #: What the actor read in reply.
    text: str
    outcome: str
    stage: str | None
    reason: str | None
    reward: float
    #: What each other actor read, if anything.
    others: dict[str, str]
    #: A model's whole reply, if the command is only a part of it.
    reply: str | None = None

    @property
    def stopped(self) -> bool:
        """Whether the line failed. A question is no failure."""
        return self.outcome in ("refused", "not_understood")


@dataclass(frozen=True, kw_only=True)
class Setup:
    """All that decides the episodes of a condition, but for the seed."""

    format: int = FORMAT
    task: str
    pipeline: str
    agent: str
    version: str
    #: A shipped name, or the path of a copy inside the results' folder.
    world: str
    options: dict[str, Any]
    max_steps: int
    #: The whole pipeline of each actor, in the order of their turns.
    pipeline_toml: dict[str, str]
    #: For each actor whose locale is a folder, the path of its copy.
    locale_folders: dict[str, str]
    agent_settings: dict[str, Any]

    @property
    def cell(self) -> Cell:
        return Cell(self.task, self.pipeline, self.agent)

    def differences(self, other: Setup) -> list[str]:
        """The fields of the setup in which two records differ."""
        names = [it.name for it in fields(Setup)]
        changed = [name for name in names if getattr(self, name) != getattr(other, name)]
        same_turns = list(self.pipeline_toml) == list(other.pipeline_toml)
        return changed if same_turns else [*changed, "actors"]


@dataclass(frozen=True, kw_only=True)
class Episode(Setup):
    """One line of `episodes.jsonl`."""

    seed: int
    ending: Ending
    score: int = 0
    error: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    #: A digest of the true state at the end, or nothing if the game's process died.
    state: str | None = None
    #: What each actor read first.
    opening: dict[str, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)

    @property
    def id(self) -> str:
        return "/".join([*self.cell, str(self.seed)])

    @property
    def won(self) -> bool:
        return self.ending == "won"

    def transcript(self) -> str:
        """The episode as text. With several actors, each paragraph names its reader."""
        tags = {actor: f"[{actor}] " * (len(self.opening) > 1) for actor in self.opening}
        parts = [tags[actor] + text for actor, text in self.opening.items()]
        for step in self.steps:
            parts.append(f"{tags[step.actor]}> {step.command}\n{step.text}")
            parts.extend(tags[actor] + text for actor, text in step.others.items())
        return "\n\n".join(parts)

    def to_line(self) -> bytes:
        return _EPISODE.dump_json(self) + b"\n"

    @staticmethod
    def from_line(line: bytes) -> Episode:
        try:
            episode = _EPISODE.validate_json(line)
        except ValidationError as error:
            fault = error.errors()[0]
            if fault["loc"]:
                _check_format(json.loads(line).get("format", FORMAT))
            place = "".join(f"{key}: " for key in fault["loc"])
            raise Error(f"this is no episode: {place}{fault['msg']}") from None
        _check_format(episode.format)
        return episode


_EPISODE = TypeAdapter(Episode)


def _check_format(found: object) -> None:
    if found != FORMAT:
        raise Error(f"the episode has format {found}, and this version reads only format {FORMAT}")


def writable(text: str) -> str:
    """Replaces lone surrogates, which UTF-8 cannot hold."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
