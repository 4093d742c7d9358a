"""From the arguments of `make` to compiled worlds and pipelines, which environments share."""

from __future__ import annotations

import json
import os
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._files import Files
from ._hooks import hooks_of
from .errors import Error, unknown
from .filters import Filter

Source: TypeAlias = str | os.PathLike[str]
Filters: TypeAlias = str | Filter | Iterable[str | Filter]

#: How many worlds, and pipelines for each, are kept for environments that are yet to be made.
_KEPT = 32


def worlds() -> list[str]:
    """The names of the shipped worlds."""
    return sorted(_native.worlds())


def tasks() -> dict[str, dict[str, Any]]:
    """The JSON Schema of each task's options, by the task's name."""
    return {name: json.loads(schema) for name, schema in _native.tasks()}


class World:
    """A compiled world, and the pipelines that have been built for it."""

    def __init__(
        self, native: _native.World, source: str | Files, locales: tuple[Files, ...]
    ) -> None:
        self.native, self.source, self.locales = native, source, locales
        self.pipelines: dict[object, _native.Pipeline] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _compile, (self.source, self.locales)


def find_world(
    world: Source, options: Mapping[str, object], locales: Iterable[object], keywords: Iterable[str]
) -> World:
    """The world as it is now. `keywords` are the caller's own, to list beside a task's options."""
    folders = tuple(dict.fromkeys(it for it in locales if isinstance(it, Files)))
    name, path = os.fspath(world), Path(world)
    on_disk = path.is_file() or (path / "world.toml").is_file()
    task = name.partition(":")[0].lower()
    if options and (on_disk or task in _task_options() or task in worlds()):
        known = [] if on_disk else _task_options().get(task, [])
        for option in options:
            if option not in known:
                raise unknown("option", option, [*known, *keywords])
        given = (f"{key}={_toml(value)}" for key, value in options.items() if value is not None)
        name += ("," if ":" in name else ":") + ",".join(given)
    return _read(path.resolve(), folders) if on_disk else _compile(name, folders)


def find_locale(locale: Source | None) -> str | Files | None:
    """A tag, or the files of a folder. A registered tag wins over a folder of that name."""
    if locale is None or (isinstance(locale, str) and _is_tag(locale)):
        return locale
    if not Path(locale).is_dir():
        raise Error(f"{locale}: there is no such folder")
    return Files.of_locale(Path(locale).resolve())


class Seat:
    """A character, and the pipeline through which they play. It never changes."""

    def __init__(
        self,
        world: World,
        actor: str,
        locale: str | Files | None,
        pipeline: Source | None,
        filters: Filters,
        undo: bool,
    ) -> None:
        self.world, self.actor, self.locale, self.undo = world, actor, locale, undo
        stages = [filters] if isinstance(filters, str | Filter) else list(filters)
        self._filters = [stage for stage in stages if not isinstance(stage, str)]
        hooks = hooks_of(self._filters)
        spec = _read_pipeline(pipeline, world)
        for stage in stages:
            spec = spec.with_stage(stage) if isinstance(stage, str) else spec
        self._stages = spec.to_toml(world.native)
        key = (self._stages, locale, undo)
        with _in_locale(spec, locale) as spec:
            self._toml = spec.to_toml(world.native)
            shared = None if hooks else world.pipelines.get(key)
            self.pipeline = shared or spec.build(world.native, hooks, undo)
        if not hooks:
            _keep(world.pipelines, key, self.pipeline)

    @property
    def toml(self) -> str:
        """The pipeline as a file. Python filters, which no file can name, are in comments."""
        notes = (" ".join(f"# Python filter: {stage!r}".split()) for stage in self._filters)
        return self._toml + "".join(f"{note}\n" for note in notes)

    def __reduce__(self) -> tuple[object, ...]:
        return Seat, (self.world, self.actor, self.locale, self._stages, self._filters, self.undo)

    def __deepcopy__(self, memo: object) -> Seat:
        return self


@cache
def _task_options() -> dict[str, list[str]]:
    return {name: list(schema.get("properties", ())) for name, schema in tasks().items()}


def _toml(value: object) -> str:
    """JSON spells scalars and lists as TOML does. NumPy's numbers become Python's."""
    return json.dumps(
        value, ensure_ascii=False, default=lambda it: getattr(it, "tolist", it.__str__)()
    )


def _is_tag(locale: str) -> bool:
    if "/" in locale or "\\" in locale:
        return False
    try:
        _native.PipelineSpec.parse("").with_locale(locale)
    except Error:
        if locale and Path(locale).is_dir():
            return False
        raise
    return True


def _read_pipeline(pipeline: Source | None, world: World) -> _native.PipelineSpec:
    if pipeline is None:
        return _native.PipelineSpec.of(world.native)
    if isinstance(pipeline, str) and ("\n" in pipeline or " = " in pipeline):
        return _native.PipelineSpec.parse(pipeline)
    return _native.PipelineSpec.load(pipeline)


@contextmanager
def _in_locale(
    spec: _native.PipelineSpec, locale: str | Files | None
) -> Iterator[_native.PipelineSpec]:
    if isinstance(locale, Files):
        with _locale_folder(locale) as folder:
            yield spec.with_locale_folder(folder)
    else:
        yield spec if locale is None else spec.with_locale(locale)


@contextmanager
def _locale_folder(locale: Files) -> Iterator[Path]:
    """The folder itself while it is unchanged, so that faults name the user's files."""
    if locale.path.is_dir() and Files.of_locale(locale.path) == locale:
        yield locale.path
    else:
        with locale.unpacked() as folder:
            yield folder


def _native_world(world: Source, locales: tuple[Files, ...]) -> _native.World:
    with ExitStack() as stack:
        return _native.World(world, [stack.enter_context(_locale_folder(it)) for it in locales])


@lru_cache(_KEPT)
def _compile(source: str | Files, locales: tuple[Files, ...]) -> World:
    """A shipped world or task, or the files that a pickle carried."""
    if isinstance(source, str):
        return World(_native_world(source, locales), source, locales)
    latest, _ = _latest.get((source.path, locales), (None, None))
    if latest and latest.source == source:
        return latest
    with ExitStack() as stack:
        world = World(
            _native_world(stack.enter_context(source.unpacked()), locales), source, locales
        )
        # The engine reads a walkthrough only when asked, so the copy lasts as long as the world.
        weakref.finalize(world, stack.pop_all().close)
    return world


_latest: dict[object, tuple[World, frozenset[Path]]] = {}


def _read(path: Path, locales: tuple[Files, ...]) -> World:
    """Compiles a world on disk, unless none of its files has changed and none has come or gone."""
    old, neighbours = _latest.get((path, locales), (None, None))
    files = old and old.source
    if old and isinstance(files, Files) and files.are_current(neighbours):
        return old
    native = _native_world(path, locales)
    files = Files.of_world(path, native.files)
    world = World(native, files, locales)
    _keep(_latest, (path, locales), (world, files.neighbours()))
    return world


def _keep(kept: dict[object, Any], key: object, value: object) -> None:
    kept[key] = value
    for oldest in list(kept)[:-_KEPT]:
        kept.pop(oldest, None)
