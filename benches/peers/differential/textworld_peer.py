"""TextWorld's `.json` environment as the reference."""

import random
from collections.abc import Iterator
from pathlib import Path

import textworld

NAME = "TextWorld"
EXTENSION = ".json"
MARKER = b'"KB"'
FIELDS = ["admissible_commands", "facts", "score", "won", "lost"]
HAS_TEXT = False


class Reference:
    def __init__(self, game: Path) -> None:
        infos = textworld.EnvInfos(won=True, lost=True, admissible_commands=True)
        self.env = textworld.start(str(game), infos)

    def reset(self) -> dict:
        return Outcome(self.env.reset())

    def step(self, command: str) -> dict:
        return Outcome(self.env.step(command)[0])


class Outcome(dict):
    """A state of the reference, less the one documented difference: its planner's early `lost`."""

    def __init__(self, state: dict) -> None:
        progress = state["_game_progression"]
        for quest in progress.quest_progressions:
            for event in quest.win_events + quest.fail_events:
                event._untriggerable = False
        super().__init__(state, lost=progress.failed, score=progress.score)

    def __missing__(self, key: str) -> list[list[str]]:
        """The facts are worded only on request, so that they do not slow it in the race."""
        if key != "facts":
            raise KeyError(key)
        names = {name: info.name or name for name, info in self["game"].infos.items()}
        return sorted([fact.name, *(names[it] for it in fact.names)] for fact in self["_facts"])


def variants(game: Path, count: int, folder: Path, dice: random.Random) -> Iterator[Path]:
    """There are none, since `tw-make` makes new games."""
    return iter(())
