"""An exception as a record tells it: short, free of keys, and the same on every machine."""

from __future__ import annotations

import traceback
from pathlib import Path

from .records import writable
from .redact import redact_environment

_LONGEST = 1000
_PACKAGE = Path(__file__).parents[1]


def describe(error: BaseException) -> str:
    """Its type and message, and the innermost line that is not this package's."""
    text = "".join(traceback.format_exception_only(error)).strip()
    text = redact_environment(writable(text.replace(type(error).__module__ + ".", "", 1)))
    if len(text) > _LONGEST:
        text = f"{text[:_LONGEST]}… [{len(text) - _LONGEST:,} more characters]"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if _PACKAGE not in (file := Path(frame.filename)).parents:
            return f"{text} ({file.name}:{frame.lineno}, in {frame.name})"
    return text
