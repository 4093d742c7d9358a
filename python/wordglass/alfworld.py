"""ALFWorld's text environment, for agents that were written for it.

Import `get_environment` or `AlfredTWEnv` from here in place of `alfworld.agents.environment`.
"""

from __future__ import annotations

import argparse
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from .env import Env
from .errors import Error, checked_count, unknown

Config: TypeAlias = Mapping[str, Any]
Infos: TypeAlias = dict[str, list[Any]]

#: The task types, by the numbers that a configuration gives them.
TASK_TYPES = {
    1: "pick_and_place_simple",
    2: "look_at_obj_in_light",
    3: "pick_clean_then_place_in_recep",
    4: "pick_heat_then_place_in_recep",
    5: "pick_cool_then_place_in_recep",
    6: "pick_two_obj_and_place",
}

#: For each split, the keys of `dataset` that give its folder and its number of games.
_SPLITS = {
    "train": ("data_path", "num_train_games"),
    "eval_in_distribution": ("eval_id_data_path", "num_eval_games"),
    "eval_out_of_distribution": ("eval_ood_data_path", "num_eval_games"),
}


def get_environment(env_type: str) -> type[AlfredTWEnv]:
    """The class of that name. Only the text environment exists here."""
    if env_type != "AlfredTWEnv":
        raise unknown("environment", env_type, ["AlfredTWEnv"])
    return AlfredTWEnv


def load_config() -> dict[str, Any]:
    """Reads the YAML file on the command line, with any `-p key.key=value`. Needs PyYAML."""
    import yaml

    parser = argparse.ArgumentParser()
    parser.add_argument("config_file", type=Path)
    parser.add_argument("-p", "--params", nargs="+", default=[], metavar="KEY.KEY=VALUE")
    arguments = parser.parse_args()
    config: dict[str, Any] = yaml.safe_load(arguments.config_file.read_bytes())
    for setting in arguments.params:
        path, _, value = setting.partition("=")
        *tables, key = path.split(".")
        table = config
        for name in tables:
            table = table[name]
        table[key] = yaml.safe_load(value)
    return config


class AlfredTWEnv:
    """The games of one split, chosen as ALFWorld chooses them."""

    def __init__(self, config: Config, train_eval: str = "train") -> None:
        if train_eval not in _SPLITS:
            raise unknown("split", train_eval, _SPLITS)
        self.config, self.train_eval = config, train_eval
        path, count = (config["dataset"].get(key) for key in _SPLITS[train_eval])
        folder = _expanded(path)
        numbers = config.get("env", {}).get("task_types", TASK_TYPES)
        games = list(_solvable(folder, {TASK_TYPES.get(number) for number in numbers}))
        self.game_files = games[: int(count)] if int(count or 0) > 0 else games
        self.num_games = len(self.game_files)
        if not games:
            raise Error(f"{folder}: the folder holds no solvable game of these task types")

    def init_env(self, batch_size: int, **arguments: Any) -> Batch:
        """Starts a batch. `arguments`, such as `pipeline` and `filters`, are those of `Env`."""
        if self.train_eval == "train" and self.config.get("env", {}).get("domain_randomization"):
            raise Error("`domain_randomization` is not supported")
        method = self.config.get("general", {}).get("training_method", "dagger")
        training = self.config.get("rl" if method == "dqn" else method, {}).get("training", {})
        arguments.setdefault("max_steps", training.get("max_nb_steps_per_episode", 50))
        return Batch(self.game_files, batch_size, **arguments)


class Batch:
    """Several games side by side. Each reset starts the next ones."""

    def __init__(self, gamefiles: Sequence[str], batch_size: int, **arguments: Any) -> None:
        self.gamefiles, self.batch_size = list(gamefiles), checked_count("batch_size", batch_size)
        self._arguments = {"info": ("admissible_commands", "won"), **arguments}
        #: The environments of the games under way, which can be forked.
        self.envs: list[Env] = []
        self._files: list[str] = []
        self._latest: list[tuple[str, int, bool, dict[str, Any]]] = []
        self.seed(1234)

    def seed(self, seed: int | None = None) -> list[int | None]:
        """Sets the order of the games. A seed gives the order that it gives in ALFWorld."""
        self._order = _shuffled(list(self.gamefiles), np.random.RandomState(seed))
        return [seed]

    def skip(self, nb_games: int = 1) -> None:
        """Passes over the next games."""
        for _ in range(nb_games):
            next(self._order)

    def reset(self) -> tuple[tuple[str, ...], Infos]:
        """The openings of the next games, and their infos."""
        self._files = [next(self._order) for _ in range(self.batch_size)]
        self.envs = [Env(file, **self._arguments) for file in self._files]
        self._latest = [
            (text, 0, False, info) for text, info in (e.reset(seed=0) for e in self.envs)
        ]
        texts, _, _, infos = self._results()
        return texts, infos

    def step(
        self, commands: Sequence[str]
    ) -> tuple[tuple[str, ...], tuple[int, ...], tuple[bool, ...], Infos]:
        """The replies, scores, ends and infos. A game that has ended repeats its last."""
        if not self.envs:
            raise Error("call reset() first")
        if isinstance(commands, str) or len(commands) != self.batch_size:
            raise Error(f"the commands must be a list of {self.batch_size}")
        for index, (env, command) in enumerate(zip(self.envs, commands, strict=True)):
            if not self._latest[index][2]:
                text, _, won, truncated, info = env.step(command)
                self._latest[index] = text, int(won), won or truncated, info
        return self._results()

    def close(self) -> None:
        """Drops the games under way."""
        self.envs = []

    def _results(self) -> tuple[tuple[str, ...], tuple[int, ...], tuple[bool, ...], Infos]:
        texts, scores, dones, infos = zip(*self._latest, strict=True)
        lists = {key: [info[key] for info in infos] for key in infos[0]}
        return texts, scores, dones, {**lists, "extra.gamefile": list(self._files)}


def _expanded(path: str) -> str:
    """Importing ALFWorld gives `$ALFWORLD_DATA` this default, so configurations rely on it."""
    default = str(Path.home() / ".cache" / "alfworld")
    expanded = os.path.expandvars(path)
    return expanded.replace("${ALFWORLD_DATA}", default).replace("$ALFWORLD_DATA", default)


def _solvable(folder: str, task_types: set[str | None]) -> Iterator[str]:
    """In the order of the disk, as in ALFWorld. A game with no trajectory beside it counts too."""
    for root, _, names in os.walk(folder, topdown=False):
        games = [Path(root, name) for name in sorted(names) if name.endswith(".tw-pddl")]
        for game in games:
            if "traj_data.json" in names:
                task_type = _json(game.with_name("traj_data.json"))["task_type"]
                wanted = task_type in task_types and "movable" not in root and "Sliced" not in root
            else:
                named = {name for name in TASK_TYPES.values() if name in str(game)}
                wanted = named <= task_types
            if wanted and _json(game).get("solvable"):
                yield root.rstrip(os.sep) + os.sep + game.name


def _json(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except ValueError as cause:
        raise Error(f"{file}: {cause}") from None


def _shuffled(files: list[str], dice: np.random.RandomState) -> Iterator[str]:
    while files:
        dice.shuffle(files)
        yield from files
