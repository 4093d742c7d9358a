"""Keeps keys out of whatever is written down."""

from __future__ import annotations

import os
import re
from urllib.parse import quote

MARK = "[redacted]"
#: A server may echo a key cut short or escaped, so any piece of this length counts as the key.
_PIECE = 12
#: A shorter key is a placeholder, such as "x", and also a word that a player may need.
_SHORTEST = 4
_SECRET_NAME = re.compile(r"(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)


def redact(text: str, key: str) -> str:
    """The text without the key, whole or in part."""
    if len(key) < _SHORTEST:
        return text
    size = min(len(key), _PIECE)
    forms = (key, quote(key, safe=""), key.replace("/", "\\/"))
    pieces = {form[at : at + size] for form in forms for at in range(len(form) - size + 1)}
    finder = re.compile(f"(?=(?:{'|'.join(map(re.escape, pieces))}))", re.IGNORECASE)
    kept: list[str] = []
    end = 0
    for found in finder.finditer(text):
        if not kept or found.start() > end:
            kept += [text[end : found.start()], MARK]
        end = found.start() + size
    return "".join([*kept, text[end:]])


def redact_environment(text: str) -> str:
    """The text without the value of any variable that is named like a secret."""
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name):
            text = redact(text, value.strip())
    return text
