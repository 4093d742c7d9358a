"""An experiment's TOML, and the mistakes found in it, each with its line."""

from __future__ import annotations

import re
import sys
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from pydantic import BaseModel, ValidationError

from .._native import on_disk, read_text
from ..errors import Error, unknown

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

__all__ = ["Document", "Place", "tomllib"]

#: The keys and indices that lead to a value.
Place: TypeAlias = tuple[str | int, ...]
_Model = TypeVar("_Model", bound=BaseModel)
#: What can end a statement of several lines.
_CLOSER = re.compile(r"[]}]|\"{3}|'{3}")
_EXCERPT = re.compile(r"\n *--> (.*):\d+:\d+(\n[ \d]*\|.*)*")


class _Noted(Exception):
    """Abandons a piece of work whose mistakes have been noted."""


class Document:
    """Gathers mistakes, so that all are told at once. It quotes no line: one could hold a key."""

    def __init__(self, data: Mapping[str, Any], path: Path | None = None, text: str = "") -> None:
        self.data, self.path, self._text = data, path, text
        self.folder = path.absolute().parent if path else Path.cwd()
        self._mistakes: dict[tuple[Place, str], None] = {}

    @classmethod
    def read(cls, path: Path) -> Document:
        text = read_text(path).replace("\r\n", "\n")
        try:
            return cls(tomllib.loads(text), path, text)
        except RecursionError:
            raise Error(f"{path}: its lists or tables nest too deeply") from None
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
            at_end = not place.startswith("line")
            line = text.rstrip().count("\n") + 1 if at_end else int(place.split()[1].rstrip(","))
            raise Error(
                f"{path}:{line}: this is not TOML: {cause}{_lookalike(text, line)}"
            ) from None

    def find(self, name: str) -> Path:
        """The path that a name in the file stands for."""
        return on_disk(self.folder / name)

    def note(self, place: Place, message: object) -> None:
        self._mistakes[place, _EXCERPT.sub(_if_of_a_file, str(message)).rstrip()] = None

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Blames this place for an `Error`, and abandons what rests on it."""
        try:
            yield
        except Error as error:
            self.note(place, error)
            raise _Noted from None

    @contextmanager
    def part(self) -> Iterator[None]:
        """Work after which the checking goes on, whatever its mistakes."""
        try:
            yield
        except _Noted:
            return

    def parse(self, model: type[_Model], table: object, *place: str | int) -> _Model:
        try:
            return model.model_validate(table)
        except ValidationError as error:
            for fault in error.errors():
                message = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
                if fault["type"] == "extra_forbidden":
                    message = str(unknown("key", fault["loc"][-1], model.model_fields))
                elif fault["type"] in ("model_type", "dict_type"):
                    message = "must be a table"
                elif fault["type"] == "missing":
                    message = "is missing"
                self.note((*place, *fault["loc"]), message)
            raise _Noted from None

    def conclude(self) -> None:
        """Raises one `Error` for all the mistakes so far, if there are any."""
        found = [(self._line(place), place, message) for place, message in self._mistakes]
        told = [
            f"{self.path}:{line}: " * bool(self.path) + f"{'.'.join(map(str, place))}: {message}"
            for line, place, message in sorted(found, key=lambda it: it[0])
        ]
        if told:
            raise Error("\n".join(told))

    def _line(self, place: Place) -> int:
        """Where the statement starts that gives the most of a place.

        The parser keeps no positions, so this looks for the shortest beginning that gives as much.
        """
        lines, ends = self._text.split("\n"), self._statement_ends

        def depth(end: int) -> int:
            return _depth(tomllib.loads("\n".join(lines[:end])), place)

        found = bisect_left(ends, depth(ends[-1]), key=depth)
        return ends[found - 1] + 1 if found else 1

    @cached_property
    def _statement_ends(self) -> list[int]:
        """The numbers of lines after which the file could stop."""
        lines, ends = self._text.split("\n"), [0]
        for end, line in enumerate(lines, 1):
            if end == ends[-1] + 1 or _CLOSER.search(line):
                with suppress(tomllib.TOMLDecodeError):
                    tomllib.loads("\n".join(lines[ends[-1] : end]))
                    ends.append(end)
        return ends


def _lookalike(text: str, line: int) -> str:
    """Names a character of that line that passes for a space or a quote."""
    found = re.search(r"[‘’‚“”„]|(?![\x00-\x7f])\s", text.split("\n")[line - 1])  # noqa: RUF001
    return f"; the line has a {unicodedata.name(found[0], 'control character')}" if found else ""


def _if_of_a_file(excerpt: re.Match[str]) -> str:
    """The engine quotes options as if they were a file, with line numbers that would mislead."""
    return excerpt[0] if excerpt[1].endswith((".toml", ".ftl", ".json")) else ""


def _depth(data: Any, place: Place) -> int:
    for depth, key in enumerate(place):
        try:
            data = data[key]
        except (LookupError, TypeError):
            return depth
    return len(place)
