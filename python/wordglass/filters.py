"""Filters written in Python: subclass `Filter`, and pass an instance in `filters=`."""

from __future__ import annotations

import pickle
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal

from . import _native


class Refuse(Exception):
    """Raise it in `line` or `inbound` to turn a command away. The player reads its message."""


class Context:
    """The game around one call of a hook."""

    #: Kept in the game's state for this filter and this player, so it forks and pickles with the
    #: game, and starts empty in each episode. Only changes made on the way in are kept.
    memory: dict[str, Any]
    _calls: int

    def __init__(self, scene: _native.Scene, stream: str) -> None:
        self._scene, self._stream = scene, stream
        self._calls, self.memory = pickle.loads(scene.memory) if scene.memory else (0, {})

    @property
    def actor(self) -> str:
        """The id of the character who acts, or on the way out, who is told."""
        return self._scene.actor

    @property
    def turns(self) -> int:
        """How many turns have passed."""
        return self._scene.turns

    @cached_property
    def random(self) -> random.Random:
        """Seeded by the game. Drawing from it disturbs neither the rules nor other filters."""
        moment = (self._scene.seed, self._stream, self.actor, self.turns, self._calls)
        return random.Random(repr(moment))

    def facts(self) -> list[list[str]]:
        """The true state, as lists of ids."""
        return self._scene.facts()

    def _save(self) -> None:
        self._scene.memory = pickle.dumps((self._calls + 1, self.memory))


@dataclass(slots=True)
class Word:
    """A word that describes a thing. Change `concepts` to change what it can mean."""

    typed: str
    concepts: list[str]


@dataclass(frozen=True, slots=True)
class Phrase:
    """All that fills one role. Readings that agree on a phrase share its words."""

    typed: str
    words: Sequence[Word]


@dataclass(slots=True)
class Reading:
    """One way to read a clause. `verb` and `negated` can be changed."""

    verb: str
    negated: bool
    roles: Mapping[str, Phrase]


@dataclass(frozen=True, slots=True)
class Clause:
    """One command on its way in."""

    #: The ways to read it. The game picks the one that fits the surroundings best.
    readings: Sequence[Reading]
    #: Each word of those readings once, and those of any answer to "which one?".
    words: Sequence[Word]


@dataclass(slots=True)
class Figure:
    """How a thing appears. `noun` and `adjectives` are concepts, and can be changed."""

    #: Its id, unless the observer cannot make it out.
    thing: str | None
    noun: str
    adjectives: list[str]


@dataclass(slots=True)
class Percept:
    """One message. Set `hidden` to leave it out, or `text` to say something else in its place."""

    message: str
    values: Mapping[str, Sequence[Figure] | int | str]
    hidden: bool = False
    text: str | None = None


@dataclass(frozen=True, slots=True)
class Account:
    """What an observer is about to be told, in no language."""

    percepts: Sequence[Percept]
    #: Every thing that the percepts or the admissible commands name.
    figures: Sequence[Figure]


@dataclass(slots=True)
class Senses:
    """What is lost here neither prints nor matches."""

    sight: bool
    #: Whether rooms that are not dark have light of their own.
    daylight: bool
    #: What to add to the share of spoken words, out of 100, that are caught.
    hearing: int
    #: The facets, such as "colour", that cannot be made out.
    veiled: set[str]


class Filter:
    """Override any of the hooks. Those that are not overridden cost nothing.

    Forks share one instance, so keep its attributes fixed, and what changes in `context.memory`.
    """

    #: Where it stands, after the slot's other filters. A refusal reports it as the stage.
    slot: ClassVar[Literal["cultural", "environmental"]] = "environmental"

    def line(self, line: str, context: Context) -> str:
        """Gives the line to parse in place of the one that was typed."""
        return line

    def inbound(self, clause: Clause, context: Context) -> None:
        """Inspects or changes the ways to read one clause."""

    def outbound(self, account: Account, context: Context) -> None:
        """Changes a reply, a description or the names in the admissible commands."""

    def senses(self, senses: Senses, context: Context) -> None:
        """Dulls the player's senses. It is called often, and only in the environmental slot."""

    def text(self, text: str) -> str:
        """Rewrites a finished reply, room description or inventory."""
        return text

    def command(self, command: str) -> str:
        """Rewrites a finished command of the admissible ones or of the walkthrough."""
        return command

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__qualname__}({options})"
