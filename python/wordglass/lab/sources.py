"""Copies of the worlds and locales that came from files, so that results outlive their edits."""

from __future__ import annotations

import hashlib
from pathlib import PurePosixPath

from .._files import Files


def digest(files: Files) -> str:
    """Tells contents apart, wherever they lie."""
    parts = [(name, hashlib.sha256(content).hexdigest()) for name, content in files.contents]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def folder_of(files: Files) -> PurePosixPath:
    """The place of the copy among the results. Ids and tags can come from the folder's name."""
    named_by_folder = files.name in ("", "world.toml")
    return PurePosixPath("sources", digest(files), files.folder.name * named_by_folder)


def recorded(source: str | Files) -> str:
    """How a record names a world or locale."""
    return source if isinstance(source, str) else str(folder_of(source) / source.name)
