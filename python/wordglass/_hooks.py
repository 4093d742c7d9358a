"""Between the engine's tuples and the objects that a `Filter` is shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace

from ._native import Scene
from .errors import Error, unknown
from .filters import (
    Account,
    Clause,
    Context,
    Figure,
    Filter,
    Percept,
    Phrase,
    Reading,
    Senses,
    Word,
)

_HOOKS = ("line", "inbound", "outbound", "senses", "text", "command")
_SLOTS = ("cultural", "environmental")


def hooks_of(filters: Iterable[object]) -> list[object]:
    """For each filter, its key, its slot and its hooks. One that it does not override is None."""
    hooks: list[object] = []
    seen = Counter[str]()
    for stage in filters:
        if not isinstance(stage, Filter):
            raise TypeError(f"a filter is a name or an instance of wordglass.Filter, not {stage!r}")
        name = type(stage).__qualname__
        own = [it for it in _HOOKS if getattr(type(stage), it) is not getattr(Filter, it)]
        if stage.slot not in _SLOTS:
            raise unknown("slot", stage.slot, _SLOTS)
        if not own:
            raise Error(f"{name} overrides none of the hooks: {', '.join(_HOOKS)}")
        if "senses" in own and stage.slot != "environmental":
            raise Error(f"{name} overrides `senses`, so its slot must be `environmental`")
        seen[name] += 1
        adapter = _Adapter(stage, f"python/{name}/{seen[name]}")
        methods = {it: getattr(adapter, it) if it in own else None for it in _HOOKS}
        hooks.append(SimpleNamespace(key=adapter.key, slot=stage.slot, **methods))
    return hooks


class _Adapter:
    def __init__(self, stage: Filter, key: str) -> None:
        self.stage, self.key = stage, key

    def line(self, scene: Scene, line: str) -> str:
        with self._remembering(scene) as context:
            return self._checked("line", self.stage.line(line, context))

    def inbound(
        self,
        scene: Scene,
        terms: list[tuple[str, list[str]]],
        ways: list[tuple[str, bool, list[tuple[str, tuple[str, list[int]]]]]],
    ) -> object:
        words = tuple(Word(*term) for term in terms)

        def phrase(typed: str, indices: list[int]) -> Phrase:
            return Phrase(typed, tuple(words[index] for index in indices))

        readings = tuple(
            Reading(verb, negated, {role: phrase(*filler) for role, filler in roles})
            for verb, negated, roles in ways
        )
        with self._remembering(scene) as context:
            self.stage.inbound(Clause(readings, words), context)
        return [word.concepts for word in words], [(it.verb, it.negated) for it in readings]

    def outbound(
        self,
        scene: Scene,
        names: list[tuple[str | None, str, list[str]]],
        messages: list[tuple[str, list[tuple[str, list[int] | int | str]]]],
    ) -> object:
        figures = tuple(Figure(*name) for name in names)

        def value(given: list[int] | int | str) -> tuple[Figure, ...] | int | str:
            return tuple(figures[index] for index in given) if isinstance(given, list) else given

        percepts = tuple(
            Percept(message, {name: value(given) for name, given in values})
            for message, values in messages
        )
        self.stage.outbound(Account(percepts, figures), Context(scene, f"{self.key}/outbound"))
        changes = [(bool(percept.hidden), percept.text) for percept in percepts]
        return [(figure.noun, figure.adjectives) for figure in figures], changes

    def senses(
        self, scene: Scene, sight: bool, daylight: bool, hearing: int, veiled: list[str]
    ) -> object:
        senses = Senses(sight, daylight, hearing, set(veiled))
        self.stage.senses(senses, Context(scene, f"{self.key}/senses"))
        return bool(senses.sight), bool(senses.daylight), senses.hearing, sorted(senses.veiled)

    def text(self, text: str) -> str:
        return self._checked("text", self.stage.text(text))

    def command(self, command: str) -> str:
        return self._checked("command", self.stage.command(command))

    @contextmanager
    def _remembering(self, scene: Scene) -> Iterator[Context]:
        context = Context(scene, self.key)
        try:
            yield context
        finally:
            context._save()

    def _checked(self, hook: str, result: object) -> str:
        if not isinstance(result, str):
            name = f"{type(self.stage).__qualname__}.{hook}"
            raise TypeError(f"{name} must return a str, not {type(result).__name__}")
        return result
