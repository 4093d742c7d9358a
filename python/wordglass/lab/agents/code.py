"""An agent's code. What lies beside the experiment travels with it, to any process or machine."""

from __future__ import annotations

import atexit
import functools
import hashlib
import importlib
import inspect
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from ..._files import Files
from ..._native import on_disk
from ...errors import Error, unknown
from ..sources import digest
from .dice import global_dice
from .imports import files_of, with_imports

_importing = threading.Lock()
_copies = ExitStack()
atexit.register(_copies.close)
#: The folders that agents have been imported from, the latest first.
_folders: list[Path] = []


@dataclass(frozen=True)
class Code:
    """What `file.py:name` or `module:name` refers to."""

    module: str
    name: str
    #: The module and the neighbours that it needs, unless it is installed.
    files: Files | None

    @classmethod
    def find(cls, reference: str, folder: Path, data: Iterable[str]) -> Code:
        module, _, name = reference.rpartition(":")
        if not module or not name:
            raise Error(f"must be `file.py:name` or `module:name`, not `{reference}`")
        if module.endswith(".py"):
            path = on_disk(folder / module).resolve()
            folder, module, first = path.parent, path.name, [path]
        else:
            first = files_of(module, folder)
        try:
            paths = list(with_imports(first, folder))
        except OSError as error:
            raise Error(f"{error.filename}: {error.strerror}") from None
        except SyntaxError as error:
            raise Error(f"{error.filename}:{error.lineno}: {error.msg}") from None
        except ValueError as error:
            raise Error(f"{module}: {error}") from None
        for pattern in data:
            inside = pattern and not Path(pattern).is_absolute() and ".." not in Path(pattern).parts
            matches = [it for it in folder.glob(pattern) if it.is_file()] if inside else []
            if not matches:
                raise Error(f"`files` has `{pattern}`, which matches no file inside {folder}")
            paths += matches
        return cls(module, name, Files.read(folder, paths) if paths else None)

    def load(self) -> Any:
        with _importing:
            found: Any = _import(self.module, self.files)
        for part in self.name.split("."):
            if not hasattr(found, part):
                public = (name for name in dir(found) if not name.startswith("_"))
                raise unknown(
                    "callable", part, (it for it in public if callable(vars(found).get(it)))
                )
            found = getattr(found, part)
        return found

    def digest(self) -> str:
        return digest(self.files) if self.files else digest_of(sys.modules[self.module])


def digest_of(value: Any) -> str:
    """Tells one version of a module or callable from another, as far as its source does."""
    if isinstance(value, functools.partial):
        text = digest_of(value.func) + ascii((value.args, value.keywords))
    else:
        has_source = inspect.ismodule(value) or inspect.isclass(value) or inspect.isroutine(value)
        try:
            text = inspect.getsource(value if has_source else type(value))
        except (OSError, TypeError):
            text = ""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@functools.cache
@global_dice(0)
def _import(module: str, files: Files | None) -> ModuleType:
    """It has dice of its own, or a worker's first episode would differ from its others."""
    if files is None:
        return importlib.import_module(module)
    current = Files.read(files.folder, (files.folder / name for name, _ in files.contents))
    folder = files.folder if current == files else _copies.enter_context(files.unpacked())
    _forget_namesakes(files)
    with _first_on_path(folder):
        if module.endswith(".py"):
            return _run_file(module, files, folder)
        return importlib.import_module(module)


def _run_file(module: str, files: Files, folder: Path) -> ModuleType:
    # Under a name of its own, since many a file is called agent.py.
    loaded = ModuleType(f"{Path(module).stem}_{digest(files)}")
    loaded.__file__ = str(folder / module)
    sys.modules[loaded.__name__] = loaded
    exec(
        compile(dict(files.contents)[module], loaded.__file__, "exec", dont_inherit=True),
        vars(loaded),
    )
    return loaded


def _forget_namesakes(files: Files) -> None:
    """Drops the modules of these names that an earlier agent, or an earlier version, imported."""
    for top in {name.partition("/")[0] for name, _ in files.contents}:
        name = top.removesuffix(".py")
        loaded = sys.modules.get(name)
        places = [*getattr(loaded, "__path__", ()), getattr(loaded, "__file__", None)]
        if any(place and Path(place).parent in _folders for place in places):
            for inner in [it for it in list(sys.modules) if it.partition(".")[0] == name]:
                del sys.modules[inner]


@contextmanager
def _first_on_path(folder: Path) -> Iterator[None]:
    """Only for a while, or workers would inherit it and other agents would import from it."""
    _folders.insert(0, folder)
    if _LateImports not in sys.meta_path:
        sys.meta_path.append(_LateImports)
    sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        yield
    finally:
        with suppress(ValueError):
            sys.path.remove(str(folder))


class _LateImports:
    """Finds the neighbours that an agent imports inside a function."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        return None if path else PathFinder.find_spec(name, list(map(str, _folders)))
