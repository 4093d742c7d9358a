import textwrap

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes a file into the experiment's folder, and gives its path."""

    def write(text, name="experiment.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write
