"""Chance, made repeatable."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ..game import Game


def seed_of(game: Game, actor: str) -> int:
    """The seed of a player's own dice. It is the same in every condition, which pairs them."""
    return int.from_bytes(hashlib.sha256(f"{game.seed} {actor}".encode()).digest()[:4], "big")


@contextmanager
def global_dice(seed: int) -> Iterator[None]:
    """For agents that draw from `random` or `numpy.random` themselves."""
    before = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
