"""The package's exception, and checks of arguments that several environments share."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from difflib import get_close_matches

#: Threads or processes that one call starts.
MOST_THREADS = 1024


class Error(ValueError):
    """A world, pipeline, locale, filter or option is wrong. The message says what is valid."""


def unknown(what: str, name: object, known: Iterable[str]) -> Error:
    """The error for a name that is not among `known`."""
    known = list(known)
    guess = "".join(f" Did you mean `{near}`?" for near in get_close_matches(str(name), known, 1))
    return Error(
        f"unknown {what} `{name}`.{guess} The known ones are: {', '.join(known) or 'none'}"
    )


def checked_seed(seed: int | None) -> int | None:
    """A seed as the engine takes it."""
    if seed is not None and not 0 <= (seed := operator.index(seed)) < 2**64:
        raise Error(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    return seed


def checked_count(name: str, count: int, most: int = 2**48 - 1) -> int:
    """A count that must be at least one."""
    if not 1 <= (count := operator.index(count)) <= most:
        raise Error(f"`{name}` must be from 1 to {most:,}, not {count}")
    return count
