"""An agent's code. What lies beside the experiment travels with it, to any process or machine."""

from __future__ import annotations

import atexit
import functools
import hashlib
import importlib
import inspect
import sys
import threading
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from modulefinder import ModuleFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from ..._files import Files
from ...errors import Error, unknown
from ..sources import digest

_importing = threading.Lock()
_copies = ExitStack()
atexit.register(_copies.close)
#: The folders that agents have been imported from.
_folders: set[Path] = set()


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
        finder, is_file = ModuleFinder([str(folder)]), module.endswith(".py")
        try:
            if is_file:
                path = (folder / module).resolve()
                finder, folder, module = ModuleFinder([str(path.parent)]), path.parent, path.name
                finder.run_script(str(path))
            else:
                with suppress(ImportError):
                    finder.import_hook(module)
        except OSError as error:
            raise Error(f"{error.filename}: {error.strerror}") from None
        except SyntaxError as error:
            raise Error(f"{error.filename}:{error.lineno}: {error.msg}") from None
        found = [vars(it)["__file__"] for it in finder.modules.values()]
        paths = [Path(file) for file in found if file]
        for pattern in data:
            inside = not Path(pattern).is_absolute() and ".." not in Path(pattern).parts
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
def _import(module: str, files: Files | None) -> ModuleType:
    if files is None:
        return importlib.import_module(module)
    on_disk = Files.read(files.folder, (files.folder / name for name, _ in files.contents))
    folder = files.folder if on_disk == files else _copies.enter_context(files.unpacked())
    _put_first(folder, files)
    if not module.endswith(".py"):
        return importlib.import_module(module)
    # Under a name of its own, since many a file is called agent.py.
    loaded = ModuleType(f"{Path(module).stem}_{digest(files)}")
    loaded.__file__ = str(folder / module)
    sys.modules[loaded.__name__] = loaded
    exec(
        compile(dict(files.contents)[module], loaded.__file__, "exec", dont_inherit=True),
        vars(loaded),
    )
    return loaded


def _put_first(folder: Path, files: Files) -> None:
    """Makes imports find these files, and not namesakes from an earlier agent or version."""
    _folders.add(folder)
    for name, _ in files.contents:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        origin = getattr(sys.modules.get(module), "__file__", None)
        if origin and any(Path(origin) == earlier / name for earlier in _folders):
            del sys.modules[module]
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    importlib.invalidate_caches()
