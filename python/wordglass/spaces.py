"""The space of observations and of actions."""

from __future__ import annotations

import string
import sys
from typing import Any, NoReturn

from gymnasium.error import CustomSpaceError
from gymnasium.spaces import Text
from gymnasium.vector.utils import create_shared_memory

_LONGEST_SAMPLE = 24


class AnyText(Text):
    """Every string, of any length and in any script. Samples are short, and of ASCII letters."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(sys.maxsize, min_length=0, charset=string.ascii_lowercase + " ", seed=seed)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        length, weights = mask or probability or (None, None)
        if length is None:
            length = int(self.np_random.integers(1, _LONGEST_SAMPLE + 1))
        return super().sample(**{"probability" if probability else "mask": (length, weights)})

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "AnyText()"


@create_shared_memory.register(AnyText)
def _no_shared_memory(space: AnyText, n: int = 1, ctx: object = None) -> NoReturn:
    raise CustomSpaceError("text has no fixed size: use wordglass.make_vec, or shared_memory=False")
