"""Two scripted agents for the coin task. The lab makes a new instance for each episode."""

import re
from collections import Counter
from typing import Any


class Reader:
    """Reads the English text and types its own commands. It never looks at the admissible ones."""

    def __init__(self) -> None:
        self.tried: Counter[tuple[str, str]] = Counter()
        self.groping = False

    def __call__(self, observation: str, info: dict[str, Any]) -> str:
        name, _, room = info["look"].partition("\n")
        if re.search(r"\bcoin\b", room):
            return "take the coin"
        if closed := re.search(r"(\w+ \w+) leads \w+, and is closed", room):
            return f"open the {closed[1]}"
        exits = re.findall(r"\b(?:north|east|south|west)\b", room) or ["north"]
        way = min(exits, key=lambda way: self.tried[name, way])
        # When it starts to go round in circles, it gropes for the coin on every other turn.
        self.groping = self.tried[name, way] > 0 and not self.groping
        if self.groping:
            return "take the coin"
        self.tried[name, way] += 1
        return f"go {way}"


class Chooser:
    """Knows no language: it picks the admissible command that it has tried least in this room."""

    def __init__(self) -> None:
        self.tried: Counter[tuple[str, str]] = Counter()

    def __call__(self, observation: str, info: dict[str, Any]) -> str:
        name = info["look"].partition("\n")[0]
        commands: list[str] = info["admissible_commands"]
        info["random"].shuffle(commands)
        command = min(commands, key=lambda command: self.tried[name, command])
        self.tried[name, command] += 1
        return command
