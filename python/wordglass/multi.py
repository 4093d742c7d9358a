"""PettingZoo environments: several agents in one game, each with a pipeline of their own."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, TypeVar, cast

import numpy as np
from gymnasium.error import ResetNeeded

from ._base import DEFAULT_INFO, VERDICT, Played
from ._setup import Filters, Seat, Source, find_locale, find_world
from .errors import Error, checked_seed, unknown
from .spaces import AnyText

try:
    import pettingzoo
except ImportError as error:
    raise ImportError("wordglass.multi needs: pip install 'wordglass[pettingzoo]'") from error

_Self = TypeVar("_Self", bound="_Table")


class Agent(TypedDict, total=False):
    """What one agent has in place of the environment's own arguments."""

    locale: Source | None
    filters: Filters
    pipeline: Source | None


class Observation(str):
    """A string with a `dtype`, which PettingZoo requires of every observation."""

    __slots__ = ()
    dtype = np.dtype(str)


class _Table(Played):
    """A game, and what each agent has read since they last acted."""

    metadata: dict[str, Any] = {"name": "wordglass_v0", "render_modes": ["ansi"]}  # noqa: RUF012
    possible_agents: list[str]

    def __init__(
        self,
        world: Source,
        agents: Iterable[str] | Mapping[str, Agent] | None = None,
        *,
        locale: Source | None = None,
        filters: Filters = (),
        pipeline: Source | None = None,
        max_steps: int | None = None,
        info: Iterable[str] = DEFAULT_INFO,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        own = dict(agents) if isinstance(agents, Mapping) else {}
        for key in (key for agent in own.values() for key in agent):
            if key not in Agent.__annotations__:
                raise unknown("option of an agent", key, Agent.__annotations__)
        language = find_locale(locale)
        languages = {name: find_locale(it["locale"]) for name, it in own.items() if "locale" in it}
        compiled = find_world(world, options, [language, *languages.values()], _KEYWORDS)
        names = compiled.native.players if agents is None else agents
        self.possible_agents = [names] if isinstance(names, str) else list(names)
        if len(set(self.possible_agents)) < len(self.possible_agents):
            raise Error(f"an agent is named twice: {', '.join(self.possible_agents)}")
        shared: Agent = {"pipeline": pipeline, "filters": filters}
        seats = []
        for name in self.possible_agents:
            given = shared | own.get(name, {})
            spoken = languages.get(name, language)
            seats.append(Seat(compiled, name, spoken, given["pipeline"], given["filters"], False))
        self._begin(seats, info, max_steps, render_mode)
        self.observation_spaces: Any = {name: AnyText() for name in self.possible_agents}
        self.action_spaces: Any = {name: AnyText() for name in self.possible_agents}
        self.agents: list[str] = []
        self.infos: dict[str, dict[str, Any]] = {}
        self._unread = dict.fromkeys(self.possible_agents, "")

    def observation_space(self, agent: str) -> AnyText:
        """Every string."""
        space: AnyText = self.observation_spaces[agent]
        return space

    def action_space(self, agent: str) -> AnyText:
        """Every string."""
        space: AnyText = self.action_spaces[agent]
        return space

    @property
    def pipelines(self) -> dict[str, str]:
        """Each agent's pipeline, as TOML."""
        return {seat.actor: seat.toml for seat in self._seats}

    def set_pipeline(
        self,
        agent: str,
        pipeline: Source | None = None,
        *,
        locale: Source | None = None,
        filters: Filters = (),
    ) -> None:
        """Lets one agent play on with another pipeline."""
        index, world = self._seat_of(agent), self._seats[0].world
        self._reseat(index, Seat(world, agent, find_locale(locale), pipeline, filters, False))
        if agent in self.infos:
            self._inform(agent, self._episode.observe()[index][-1], acted=False)

    def walkthrough(self) -> list[tuple[str, str]]:
        """Lines that win this game from its start, each after the agent who types it."""
        return [(self.possible_agents[seat], line) for seat, line in self._episode.walkthrough()]

    def fork(self: _Self) -> _Self:
        """An independent copy of the episode."""
        return copy.deepcopy(self)

    def render(self) -> str | None:
        """The room as each agent perceives it, if the render mode is "ansi"."""
        views = (f"[{it.actor}] {self._episode.look(seat)}" for seat, it in enumerate(self._seats))
        return "\n\n".join(views) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        return self.possible_agents.index(agent)

    def _start(self, seed: int | None) -> None:
        steps = dict(
            zip(self.possible_agents, self._episode.reset(checked_seed(seed)), strict=True)
        )
        self.agents = list(steps)
        self._unread = {name: step[0] for name, step in steps.items()}
        self.infos = {name: step[-1] for name, step in steps.items()}

    def _play(self, agent: str, action: str, forget: bool) -> tuple[float, bool, bool]:
        """Gives the reward and the ending, which all agents share."""
        steps = self._episode.act(self._seat_of(agent), action)
        if forget:
            self._unread[agent] = ""
        for name, (text, *_, info) in zip(self.possible_agents, steps, strict=True):
            self._unread[name] = "\n\n".join(filter(None, (self._unread[name], text)))
            self._inform(name, info, acted=name == agent)
        return steps[0][1:4]

    def _inform(self, agent: str, info: dict[str, Any], acted: bool) -> None:
        """An agent learns the outcome of their own latest line, and of no one else's."""
        old = {} if acted else self.infos[agent]
        self.infos[agent] = info | {field: old[field] for field in VERDICT if field in old}


_KEYWORDS = ["agents", *inspect.getfullargspec(_Table.__init__).kwonlyargs]


class AECEnv(_Table, pettingzoo.AECEnv[str, str, str | None]):
    """The agents take turns, one line each. They share the reward and the ending.

    Args:
        world: A file, a folder, or the name of a shipped world or task.
        agents: The ids of characters, or a mapping from each to their `Agent` options. By default,
            the world's player and partners.
        max_steps: The most lines for each agent.

    The other arguments are those of `wordglass.Env`, and hold for every agent.
    """

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. PettingZoo asks that unknown options be ignored."""
        self._start(seed)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._share(0.0, False, False)

    def observe(self, agent: str) -> Observation:
        """All that an agent has read since they last acted, starting with the reply to that."""
        self._seat_of(agent)
        return Observation(self._unread[agent])

    def step(self, action: str | None) -> None:
        """Plays a line for the agent whose turn it is, or None once the game is over."""
        if not self.agents:
            raise ResetNeeded("call reset() first")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            return self._was_dead_step(action)
        self._share(*self._play(agent, cast(str, action), forget=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.agent_selection = self.agents[(self.agents.index(agent) + 1) % len(self.agents)]
        return None

    def _share(self, reward: float, terminated: bool, truncated: bool) -> None:
        self.rewards = dict.fromkeys(self.agents, reward)
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, truncated)


class ParallelEnv(_Table, pettingzoo.ParallelEnv[str, str, str]):
    """Every agent gives a line at once, and the lines are played in the order of the agents.

    The arguments are those of `AECEnv`.
    """

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, str], dict[str, dict[str, Any]]]:
        """Starts a game. PettingZoo asks that unknown options be ignored."""
        self._start(seed)
        return self._observations(), dict(self.infos)

    def step(
        self, actions: dict[str, str]
    ) -> tuple[
        dict[str, str],
        dict[str, float],
        dict[str, bool],
        dict[str, bool],
        dict[str, dict[str, Any]],
    ]:
        """Plays a round. If any line raises, none is played."""
        if not self.agents:
            raise ResetNeeded("call reset() first")
        if actions.keys() != set(self.agents):
            raise Error(f"there must be one action for each of: {', '.join(self.agents)}")
        before = self._episode.fork(), self._unread, dict(self.infos)
        self._unread, total = dict.fromkeys(self.agents, ""), 0.0
        try:
            for agent in self.agents:
                reward, terminated, truncated = self._play(agent, actions[agent], forget=False)
                total += reward
                if terminated:
                    break
        except BaseException:
            self._episode, self._unread, self.infos = before
            raise
        agents, self.agents = self.agents, [] if terminated or truncated else self.agents
        return (
            self._observations(),
            dict.fromkeys(agents, total),
            dict.fromkeys(agents, terminated),
            dict.fromkeys(agents, truncated),
            dict(self.infos),
        )

    def _observations(self) -> dict[str, str]:
        return {agent: Observation(text) for agent, text in self._unread.items()}


#: The names by which PettingZoo's own environments are made.
env = AECEnv
parallel_env = ParallelEnv
