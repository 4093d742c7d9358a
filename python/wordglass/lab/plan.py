"""From an experiment file to its conditions. Each is built here, before any is played."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from .._files import Files
from .._native import VERSION
from .._setup import Seat, Source, find_locale, find_world, tasks, worlds
from ..errors import Error, unknown
from .agents import Agent, Team, Walkthrough, read_agent
from .document import Document, Place, tomllib
from .game import Game
from .records import Setup
from .schema import FileTable, PipelineTable, SeatTable, TaskTable
from .sources import recorded

_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Condition:
    """One task, pipeline and agent. Its pickle carries every file that it needs."""

    setup: Setup
    seats: tuple[Seat, ...]
    agent: Agent

    def sources(self) -> list[Files]:
        world = self.seats[0].world
        return [it for it in (world.source, *world.locales) if isinstance(it, Files)]


@dataclass(frozen=True)
class Experiment:
    """An experiment that has no mistakes. Every condition is played once for each seed."""

    title: str
    conditions: tuple[Condition, ...]
    seeds: tuple[int, ...]
    out: Path | None
    workers: int | None


@dataclass(frozen=True)
class _Task:
    world: Source
    options: dict[str, Any]
    actors: list[str]
    max_steps: int


@dataclass(frozen=True)
class _Stages:
    """What a pipeline's table gives one seat."""

    place: Place
    locale: str | Files | None
    pipeline: Source | None
    filters: list[str]


#: By actor. The entry under `None` is for all the others.
_Pipeline = dict[str | None, _Stages]


def load(experiment: Source | Mapping[str, Any]) -> Experiment:
    """Reads a file, or a mapping of the same shape. One `wordglass.Error` tells every mistake."""
    if isinstance(experiment, Mapping):
        document = Document(dict(experiment))
    else:
        document = Document.read(Path(experiment))
    with document.part():
        file = document.parse(FileTable, document.data)
        conditions = tuple(_Planner(document, file).conditions())
    document.conclude()
    path = document.path
    default_out = path.with_suffix(".results") if path else None
    out = document.folder / file.out if file.out else default_out
    title = file.title or (path.stem if path else "Experiment")
    return Experiment(title, conditions, tuple(file.seeds), out, file.workers)


class _Planner:
    def __init__(self, document: Document, file: FileTable) -> None:
        self.document, self.file = document, file
        self.tasks = self._section("tasks", self._task)
        self.pipelines = self._section("pipelines", self._pipeline)
        self.agents = self._section("agents", lambda *entry: read_agent(document, *entry))
        for name, agent in list(self.agents.items()):
            if isinstance(agent, Team):
                self._gather(name, agent)
        if len(self.tasks) == len(file.tasks):
            self._check_seat_names()

    def conditions(self) -> Iterator[Condition]:
        for (task_name, task), (pipeline_name, pipeline) in itertools.product(
            self.tasks.items(), self.pipelines.items()
        ):
            with self.document.part():
                seats = self._seats(task_name, task, pipeline)
                folders = {it.actor: it.locale for it in seats if isinstance(it.locale, Files)}
                for agent_name, agent in self.agents.items():
                    self._check_agent(agent_name, agent, task_name, seats)
                    setup = Setup(
                        task=task_name,
                        pipeline=pipeline_name,
                        agent=agent_name,
                        version=VERSION,
                        world=recorded(seats[0].world.source),
                        options=task.options,
                        max_steps=task.max_steps,
                        pipeline_toml={seat.actor: seat.toml for seat in seats},
                        locale_folders={actor: recorded(it) for actor, it in folders.items()},
                        agent_settings=agent.settings(),
                    )
                    yield Condition(setup, seats, agent)

    def _section(self, section: str, read: Callable[[str, Any], _Entry]) -> dict[str, _Entry]:
        """The entries that have no mistakes of their own."""
        sound = {}
        for name, entry in getattr(self.file, section).items():
            with self.document.part(), self.document.at(section, name):
                if not re.fullmatch(r"\w[^/]*", name) or not name.isprintable():
                    raise Error("a name must start with a letter or digit, and have no `/`")
                sound[name] = read(name, entry)
        return sound

    def _task(self, name: str, entry: Any) -> _Task:
        document, place = self.document, ("tasks", name)
        entry = {"world": entry} if isinstance(entry, str | os.PathLike) else entry
        table = document.parse(TaskTable, entry, *place)
        with document.at(*place, "world"):
            world = self._world(table.world or name)
            find_world(world, {}, [], [])
        options = dict(table.model_extra or {})
        try:
            compiled = find_world(world, options, [], TaskTable.model_fields)
        except Error as error:
            # Blames the option that the message names or quotes, or else the table.
            named = (it for it in options if f"`{it}`" in str(error) or f"| {it} =" in str(error))
            with document.at(*place, *itertools.islice(named, 1)):
                raise
        actors = table.actors or compiled.native.players
        with document.at(*place, "actors"):
            if len(set(actors)) < len(actors):
                raise Error("an actor is given twice")
            Game([Seat(compiled, actor, None, None, (), False) for actor in actors], 0)
        return _Task(world, options, actors, table.max_steps or self.file.max_steps)

    def _world(self, world: str) -> Source:
        path, shipped = self.document.find(world), [*tasks(), *worlds()]
        if path.is_file() or (path / "world.toml").is_file():
            return path
        if world.partition(":")[0] not in shipped:
            raise Error(f"{unknown('world', world, shipped)}. Nor is there a world at {path}")
        return world

    def _pipeline(self, name: str, entry: Any) -> _Pipeline:
        document, place = self.document, ("pipelines", name)
        entry = {"pipeline": entry} if isinstance(entry, str | os.PathLike) else entry
        table = document.parse(PipelineTable, entry, *place)
        pipeline: _Pipeline = {None: self._stages(table, place)}
        for actor, own in table.seats.items():
            given = document.parse(SeatTable, own, *place, "seats", actor)
            merged = table.model_copy(update=given.model_dump(exclude_unset=True))
            pipeline[actor] = self._stages(merged, (*place, "seats", actor))
        return pipeline

    def _stages(self, table: SeatTable, place: Place) -> _Stages:
        find, locale, pipeline = self.document.find, table.locale, table.pipeline
        with self.document.at(*place, "locale"):
            is_folder = locale and ("/" in locale or find(f"{locale}/words.toml").is_file())
            language = find_locale(find(locale) if locale and is_folder else locale)
        if pipeline and "\n" not in pipeline and re.search(r"(?i)/|\.toml$", pipeline):
            return _Stages(place, language, find(pipeline), table.filters)
        return _Stages(place, language, pipeline, table.filters)

    def _seats(self, name: str, task: _Task, pipeline: _Pipeline) -> tuple[Seat, ...]:
        chosen = {actor: pipeline.get(actor, pipeline[None]) for actor in task.actors}
        with self.document.at(*pipeline[None].place, "locale"):
            world = find_world(task.world, task.options, [it.locale for it in chosen.values()], [])
        seats = []
        for actor, stages in chosen.items():
            # One key more each time, to know which is at fault.
            with self.document.at(*stages.place, "pipeline"):
                Seat(world, actor, None, stages.pipeline, (), False)
            with self.document.at(*stages.place, "locale"):
                _check_language(name, Seat(world, actor, stages.locale, stages.pipeline, (), False))
            with self.document.at(*stages.place, "filters"):
                seats.append(
                    Seat(world, actor, stages.locale, stages.pipeline, stages.filters, False)
                )
        return tuple(seats)

    def _gather(self, name: str, team: Team) -> None:
        broken = self.file.agents.keys() - self.agents.keys()
        with self.document.part(), self.document.at("agents", name, "seats"):
            if broken.isdisjoint(team.seats.values()):
                team.gather(self.agents)
                return
        del self.agents[name]

    def _check_seat_names(self) -> None:
        actors = dict.fromkeys(actor for task in self.tasks.values() for actor in task.actors)
        named: list[Place] = [
            stages.place for it in self.pipelines.values() for own, stages in it.items() if own
        ]
        for name, agent in self.agents.items():
            if isinstance(agent, Team):
                named += [("agents", name, "seats", actor) for actor in agent.seats]
        for place in named:
            if place[-1] not in actors:
                self.document.note(place, unknown("actor", place[-1], actors))

    def _check_agent(self, name: str, agent: Agent, task: str, seats: tuple[Seat, ...]) -> None:
        try:
            players = [agent.in_seat(seat.actor) for seat in seats]
            if any(isinstance(player, Walkthrough) for player in players):
                # A filter may rightly defeat a walkthrough, so only its lack is a mistake.
                plain = [Seat(seat.world, seat.actor, None, None, (), False) for seat in seats]
                Game(plain, self.file.seeds[0]).walkthrough()
        except Error as error:
            self.document.note(("agents", name), f"cannot play the task `{task}`: {error}")


def _check_language(task: str, seat: Seat) -> None:
    """The engine would fall back to the world's language, and the condition would be misnamed."""
    spoken = seat.pipeline.language
    wanted = tomllib.loads(seat.toml).get("locale", spoken)
    if re.split("[-_]", wanted.lower())[0] != spoken.partition("-")[0]:
        raise Error(f"the task `{task}` has no translation into {wanted}")
