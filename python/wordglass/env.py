"""The Gymnasium environment."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from . import _native
from ._base import DEFAULT_INFO, VERDICT, Played
from ._setup import Filters, Seat, Source, find_locale, find_world, tasks, worlds
from .errors import checked_seed, unknown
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
        pipeline: A pipeline file, its text, or the name of a shipped pipeline.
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


def make(world: Source, **arguments: Any) -> Env:
    """An environment with no wrappers. `Env` lists the arguments."""
    env = Env(world, **arguments)
    name = world.partition(":")[0] if isinstance(world, str) else None
    known = f"wordglass/{name}-v0"
    env.spec = EnvSpec(
        known if known in gymnasium.registry else "wordglass/file-v0",
        kwargs={"world": world, **arguments},
        order_enforce=False,
        disable_env_checker=True,
        **_ENTRY_POINTS,
    )
    return env


def register() -> None:
    """Gives every task and shipped world an id."""
    for name in [*tasks(), *worlds()]:
        gymnasium.register(f"wordglass/{name}-v0", kwargs={"world": name}, **_ENTRY_POINTS)
