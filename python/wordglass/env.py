"""The Gymnasium environment."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from . import _native
from ._base import DEFAULT_INFO, VERDICT, Played
from ._setup import Filters, Seat, Source, find_locale, find_world, tasks, worlds
from .errors import Error, checked_seed, unknown
from .spaces import AnyText

_ENTRY_POINTS: dict[str, Any] = {
    "entry_point": "wordglass.env:Env",
    "vector_entry_point": "wordglass.vector:VectorEnv",
}


class Env(Played, gymnasium.Env[str, str]):
    """One player's game. Observations and actions are strings; the reward is the change in score.

    Args:
        world: A file, a folder, or the name of a shipped world or task.
        locale: A tag such as "de", or a locale's folder. By default, the world's own language.
        filters: Stages to add: names such as "dim:facet=size", or instances of `Filter`.
        pipeline: A pipeline file, its text, or the name of a shipped one, in place of the world's.
        actor: The id of the character to play.
        max_steps: After this many steps, an episode that has not ended is truncated.
        info: The fields of `info` to make. The others cost nothing.
        undo: Whether the agent may type "undo" and "restart".
        render_mode: "ansi" lets `render` give the description of the room.
        options: The options of a task.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - Gymnasium's layout

    def __init__(
        self,
        world: Source,
        *,
        locale: Source | None = None,
        filters: Filters = (),
        pipeline: Source | None = None,
        actor: str | None = None,
        max_steps: int | None = None,
        info: Iterable[str] = DEFAULT_INFO,
        undo: bool = False,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        language = find_locale(locale)
        compiled = find_world(world, options, [language], _KEYWORDS)
        player = compiled.native.players[0] if actor is None else actor
        seat = Seat(compiled, player, language, pipeline, filters, undo)
        self._begin([seat], info, max_steps, render_mode)
        self.observation_space, self.action_space = AnyText(), AnyText()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Starts the game that has this seed or, with none, the next seed of the stream."""
        for option in options or ():
            raise unknown("option of reset", option, [])
        text, _, _, _, info = self._episode.reset(seed := checked_seed(seed))[0]
        if seed is not None:
            self._np_random_seed = seed
            self.__dict__.pop("_np_random", None)
        return text, info

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays one line. Any string gets a reply."""
        return self._episode.step(action)

    def info(self) -> dict[str, Any]:
        """The fields of `info` that tell how things stand, as after `restore` or `set_pipeline`."""
        info = self._episode.observe()[0][-1]
        return {field: value for field, value in info.items() if field not in VERDICT}

    def render(self) -> str | None:
        """The description of the room, if the render mode is "ansi"."""
        return self._episode.look(0) if self.render_mode else None

    def walkthrough(self) -> list[str]:
        """Lines that win this game from its start, in the player's words."""
        return [line for _, line in self._episode.walkthrough()]

    def fork(self) -> Env:
        """An independent copy of the episode. It shares the spaces, and so their sampling."""
        twin = object.__new__(type(self))
        twin.__dict__ = state = self.__dict__.copy()
        twin._episode = self._episode.fork()
        if state.get("_np_random") is not None:
            twin._np_random = copy.deepcopy(self._np_random)
        return twin

    def snapshot(self) -> _native.Snapshot:
        """This moment: the game, the count of steps and the stream of seeds."""
        return self._episode.snapshot()

    def restore(self, snapshot: _native.Snapshot) -> None:
        """Goes to a moment of any environment of the same world. The pipeline stays as it is."""
        self._episode.restore(snapshot)

    @property
    def pipeline(self) -> str:
        """The pipeline in use, as TOML that `pipeline=` reads back."""
        return self._seats[0].toml

    def set_pipeline(
        self, pipeline: Source | None = None, *, locale: Source | None = None, filters: Filters = ()
    ) -> None:
        """Plays on with the pipeline that these arguments would give `make`."""
        old = self._seats[0]
        self._reseat(
            0, Seat(old.world, old.actor, find_locale(locale), pipeline, filters, old.undo)
        )

    @cached_property
    def _np_random(self) -> np.random.Generator | None:  # type: ignore[override]
        # The game never draws from it, and making one takes longer than a reset.
        seed = self._np_random_seed
        return None if seed is None else np.random.default_rng(seed)


_KEYWORDS = inspect.getfullargspec(Env.__init__).kwonlyargs


class FolderEnv(Env):
    """The imported games in a folder, at any depth. It takes the arguments of `Env`.

    The seed picks the game: `files[seed % len(files)]`. With none, a reset goes on to the next.
    """

    def __init__(self, world: Source, **arguments: Any) -> None:
        #: The games, sorted.
        self.files = tuple(_native.games_in(Path(world).resolve()))
        if not self.files:
            raise Error(f"{world}: the folder holds no world.toml, and no game to import")
        # Each game reads the arguments afresh, and an iterator would be used up by the first.
        self._arguments = {key: _lasting(value) for key, value in arguments.items()}
        self._seed: int | None = None
        super().__init__(self.file, **self._arguments)

    @property
    def file(self) -> Path:
        """The game that is being played."""
        return self.files[(self._seed or 0) % len(self.files)]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Starts the game that has this seed or, with none, the next one."""
        following = 0 if self._seed is None else (self._seed + 1) % 2**64
        self._turn_to(following if seed is None else checked_seed(seed))
        return super().reset(seed=self._seed, options=options)

    def snapshot(self) -> tuple[int | None, _native.Snapshot]:  # type: ignore[override]
        """This moment, and which game it is in."""
        return self._seed, super().snapshot()

    def restore(self, snapshot: tuple[int | None, _native.Snapshot]) -> None:  # type: ignore[override]
        """Goes to a moment of any game of the folder."""
        self._turn_to(snapshot[0])
        super().restore(snapshot[1])

    def set_pipeline(
        self, pipeline: Source | None = None, *, locale: Source | None = None, filters: Filters = ()
    ) -> None:
        """Plays on, in this game and the later ones, with another pipeline."""
        changes = {"pipeline": pipeline, "locale": locale, "filters": _lasting(filters)}
        super().set_pipeline(**changes)
        self._arguments = {**self._arguments, **changes}

    def _turn_to(self, seed: int | None) -> None:
        if (file := self.files[(seed or 0) % len(self.files)]) != self.file:
            other = Env(file, **self._arguments)
            self._seats, self._episode = other._seats, other._episode
        self._seed = seed


def _lasting(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def _is_folder_of_games(world: Source) -> bool:
    """A shipped world or task wins over a folder that has its name."""
    path = Path(world)
    return path.is_dir() and not (path / "world.toml").is_file() and world not in _shipped()


def _shipped() -> list[str]:
    return [*tasks(), *worlds()]


def make(world: Source, **arguments: Any) -> Env:
    """An environment with no wrappers. `Env` lists the arguments, and a folder may hold games."""
    env = (FolderEnv if _is_folder_of_games(world) else Env)(world, **arguments)
    name = world.partition(":")[0] if isinstance(world, str) else None
    known = f"wordglass/{name}-v0"
    env.spec = EnvSpec(
        known if known in gymnasium.registry else "wordglass/file-v0",
        kwargs={"world": world, **arguments},
        order_enforce=False,
        disable_env_checker=True,
        **{**_ENTRY_POINTS, "entry_point": f"wordglass.env:{type(env).__name__}"},
    )
    return env


def register() -> None:
    """Gives every task and shipped world an id."""
    for name in _shipped():
        gymnasium.register(f"wordglass/{name}-v0", kwargs={"world": name}, **_ENTRY_POINTS)
