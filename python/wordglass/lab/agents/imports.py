"""Which files of a folder a module needs. `modulefinder` fails on namespace packages."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path


def files_of(module: str, folder: Path) -> list[Path]:
    """The files there that importing a dotted name runs."""
    parts = [part for part in module.split(".") if part.isidentifier()]
    stems = (folder.joinpath(*parts[:end]) for end in range(1, len(parts) + 1))
    files = (it for stem in stems for it in (stem / "__init__.py", stem.with_suffix(".py")))
    return [file for file in files if file.is_file()]


def with_imports(files: Iterable[Path], folder: Path) -> set[Path]:
    """These files, and all in the folder that they import, directly or not."""
    waiting, found = list(files), set()
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _imported(file, folder)
    return found


def _imported(file: Path, folder: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(file.read_bytes(), str(file))):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from files_of(alias.name, folder)
        elif isinstance(node, ast.ImportFrom):
            package = file.relative_to(folder).parts[: -node.level] if node.level else ()
            for alias in node.names:
                yield from files_of(".".join([*package, node.module or "", alias.name]), folder)
