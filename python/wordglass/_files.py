"""Files as they were when read, so that a change is noticed and a pickle needs no disk."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

_LOCALE_SUFFIXES = {".toml", ".ftl", ".txt"}


def _is_data(file: Path) -> bool:
    return file.suffix.lower() in _LOCALE_SUFFIXES and not file.name.startswith(".")


@dataclass(frozen=True)
class Files:
    """A file or folder, with all that was read for it. Equal contents compare equal."""

    folder: Path
    #: The file that was named, or nothing if it was the folder.
    name: str
    contents: tuple[tuple[str, bytes], ...] = field(repr=False)

    @classmethod
    def read(cls, path: Path, files: Iterable[Path]) -> Files:
        folder, name = (path, "") if path.is_dir() else (path.parent, path.name)
        inside = {file for file in (path, *files) if folder in file.parents and file.is_file()}
        contents = ((file.relative_to(folder).as_posix(), file.read_bytes()) for file in inside)
        return cls(folder, name, tuple(sorted(contents)))

    @classmethod
    def of_world(cls, path: Path, sources: Iterable[str]) -> Files:
        folder = path if path.is_dir() else path.parent
        return cls.read(path, [*map(Path, sources), folder / "transcripts" / "win.txt"])

    @classmethod
    def of_locale(cls, folder: Path) -> Files:
        return cls.read(folder, (it for it in folder.iterdir() if _is_data(it)))

    @property
    def path(self) -> Path:
        return self.folder / self.name

    def are_current(self, neighbours: frozenset[Path] | None) -> bool:
        """Whether a world's files hold the same bytes, among the same neighbours."""
        now = self.of_world(self.path, (str(self.folder / name) for name, _ in self.contents))
        return now == self and self.neighbours() == neighbours

    def neighbours(self) -> frozenset[Path]:
        """The files on disk that could be read with these, as translations or bundles."""
        folders = {(self.folder / name).parent for name, _ in self.contents}
        found = (it for folder in folders | {self.folder / "bundles"} for it in folder.glob("*"))
        return frozenset(file for file in found if _is_data(file))

    @contextmanager
    def unpacked(self) -> Iterator[Path]:
        """The path of a passing copy. It has the same name, which ids and tags come from."""
        with tempfile.TemporaryDirectory(prefix="wordglass-") as root:
            folder = Path(root, self.folder.name)
            folder.mkdir(exist_ok=True)
            for name, content in self.contents:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
            yield folder / self.name
