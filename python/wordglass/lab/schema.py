"""The tables of an experiment file. Those of agents are in `agents`."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import PurePath
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

MOST_SEEDS = 1_000_000

Count = Annotated[int, Field(ge=1, lt=2**31)]
Source = Annotated[
    str, BeforeValidator(lambda it: os.fspath(it) if isinstance(it, os.PathLike) else it)
]
Names = Annotated[list[str], BeforeValidator(lambda it: [it] if isinstance(it, str) else it)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, hide_input_in_errors=True)


class TaskTable(Table):
    """Any other key is an option of the task."""

    model_config = ConfigDict(extra="allow")

    world: Source | None = None
    actors: Annotated[Names, Field(min_length=1)] | None = None
    max_steps: Count | None = None


class SeatTable(Table):
    locale: Source | None = None
    filters: Names = []
    pipeline: Source | None = None


class PipelineTable(SeatTable):
    seats: dict[str, Any] = {}


class FileTable(Table):
    title: str | None = None
    seeds: list[int]
    max_steps: Count = 50
    workers: Count | None = None
    out: Source | None = None
    tasks: Annotated[dict[str, Any], Field(min_length=1)]
    pipelines: Annotated[dict[str, Any], Field(min_length=1)] = {"default": {}}
    agents: Annotated[dict[str, Any], Field(min_length=1)]

    @field_validator("seeds", mode="before")
    @classmethod
    def _list_seeds(cls, seeds: object) -> list[int]:
        match seeds:
            case int() if not isinstance(seeds, bool):
                seeds = range(seeds)
            case {"from": int(first), "to": int(last), **rest} if not rest:
                seeds = range(first, last + 1)
        if not isinstance(seeds, list | tuple | range):
            raise ValueError("must be a count, a list of seeds, or { from = 100, to = 199 }")
        if not seeds or seeds[MOST_SEEDS:]:
            raise ValueError(f"must give from 1 to {MOST_SEEDS:,} seeds")
        if not all(type(seed) is int and 0 <= seed < 2**64 for seed in seeds):
            raise ValueError("a seed must be a whole number from 0 to 2**64 - 1")
        _once_each(list(seeds))
        return list(seeds)

    @field_validator("tasks", "pipelines", "agents", mode="before")
    @classmethod
    def _name_entries(cls, entries: object) -> object:
        """A list of strings is short for entries that are named after them."""
        if isinstance(entries, Mapping):
            return dict(entries)
        if not isinstance(entries, list) or not all(isinstance(it, str) for it in entries):
            raise ValueError("must be a list of strings, or tables with names: [section.NAME]")
        names = [PurePath(entry).name.removesuffix(".toml") for entry in entries]
        _once_each(names)
        return dict(zip(names, entries, strict=True))


def _once_each(values: list[Any]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise ValueError(f"`{value}` is given twice")
