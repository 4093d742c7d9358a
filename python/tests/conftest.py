import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def cloak(tmp_path):
    """A copy of a world, on disk."""
    return Path(shutil.copytree(ROOT / "worlds" / "cloak", tmp_path / "opera"))


@pytest.fixture
def dialect(tmp_path):
    """The folder of a locale that is not registered, in which a suitcase is a port."""
    return Path(shutil.copytree(ROOT / "plugins" / "locales" / "en-AU", tmp_path / "en-TV"))
