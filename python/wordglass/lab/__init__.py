"""Controlled experiments: hold world and seed fixed, swap a stage, and see where an agent fails.

The way of an experiment, by module:

1. `document` and `schema` read the file, and `plan` crosses it into conditions.
2. `runner` hands the episodes that `store` lacks to `workers` or to a `cluster`.
3. `play` sets `agents` to a `game`, and makes the `records`.
4. `results` reads those back for `stats`, `tables`, `report` and `replay`.
"""

from .cli import main
from .plan import Experiment, load
from .records import Episode, Step
from .results import Results
from .runner import run

__all__ = ["Episode", "Experiment", "Results", "Step", "load", "main", "run"]
