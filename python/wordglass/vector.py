"""The vector environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _native
from ._setup import Source
from .env import Env
from .errors import MOST_THREADS, checked_count, checked_seed, unknown

Texts: TypeAlias = tuple[str, ...]
Info: TypeAlias = dict[str, Any]

_MOST_ENVS = 100_000


class VectorEnv(gymnasium.vector.VectorEnv[Texts, Sequence[str], NDArray[Any]]):
    """Many games of one world, stepped on every core with the GIL released.

    Args:
        world: As for `Env`.
        num_envs: How many games.
        threads: How many threads; by default, one for each core. No result depends on it.
        autoreset_mode: When a game that is over starts anew, as Gymnasium defines it.
        arguments: As for `Env`.
    """

    def __init__(
        self,
        world: Source,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise unknown("autoreset mode", autoreset_mode, modes)
        self.num_envs = checked_count("num_envs", num_envs, _MOST_ENVS)
        self._threads = None if threads is None else checked_count("threads", threads, MOST_THREADS)
        self._model = model = Env(world, **arguments)
        self._batch = _native.Batch([model._episode] * self.num_envs, self._threads)
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**model.metadata, "autoreset_mode": self._mode}
        self.render_mode = model.render_mode
        self.single_observation_space = model.observation_space
        self.single_action_space = model.action_space
        self.observation_space = batch_space(model.observation_space, self.num_envs)
        self.action_space = batch_space(model.action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Texts, Info]:
        """Game `i` gets `seed + i`, or `seed[i]`. The option `reset_mask` picks which to reset."""
        for option in (options or {}).keys() - {"reset_mask"}:
            raise unknown("option of reset", option, ["reset_mask"])
        seeds: Sequence[int | None]
        if isinstance(seed, int | np.integer):
            super().reset(seed=checked_seed(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        mask = [bool(it) for it in (options or {}).get("reset_mask", [True] * self.num_envs)]
        texts, _, _, _, info = self._batch.reset([checked_seed(it) for it in seeds], mask)
        return texts, info

    def step(
        self, actions: Sequence[str]
    ) -> tuple[Texts, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Plays one line in each game."""
        if isinstance(actions, str):
            raise TypeError("the actions must be a sequence with one str for each game")
        step = self._batch.step(list(actions), self._mode is AutoresetMode.NEXT_STEP)
        texts, rewards, terminated, truncated, info = step
        if self._mode is not AutoresetMode.SAME_STEP or not (over := terminated | truncated).any():
            return step
        final_texts = np.where(over, np.array(texts, dtype=object), np.array(None))
        final_info = {key: over.copy() if key[0] == "_" else it for key, it in info.items()}
        texts, fresh = self.reset(options={"reset_mask": over})
        info.update((key, it) for key, it in fresh.items() if key[0] != "_")
        info.update(final_obs=final_texts, _final_obs=over)
        info.update(final_info=final_info, _final_info=over.copy())
        return texts, rewards, terminated, truncated, info

    def fork(self, index: int) -> Env:
        """An independent copy of one game, as an environment of its own."""
        env = self._model.fork()
        env._episode = self._batch.fork(range(self.num_envs)[index])
        return env

    @property
    def pipeline(self) -> str:
        """The pipeline in use, as TOML."""
        return self._model.pipeline

    def render(self) -> tuple[Any, ...]:
        """The description of each game's room, if the render mode is "ansi"."""
        return tuple(self.fork(index).render() for index in range(self.num_envs))

    def close_extras(self) -> None:
        """Ends the threads."""
        # Some versions of Gymnasium also close an environment whose arguments were refused.
        if hasattr(self, "_batch"):
            self._batch.close()

    def __getstate__(self) -> dict[str, Any]:
        snapshots = [self._batch.fork(index).snapshot() for index in range(self.num_envs)]
        return {**self.__dict__, "_batch": snapshots}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        episodes = [self._model._episode.fork() for _ in state["_batch"]]
        for episode, snapshot in zip(episodes, state["_batch"], strict=True):
            episode.restore(snapshot)
        self._batch = _native.Batch(episodes, self._threads)


def make_vec(world: Source, num_envs: int = 1, **arguments: Any) -> VectorEnv:
    """Many environments in one. `VectorEnv` lists the arguments."""
    return VectorEnv(world, num_envs, **arguments)
