"""Rates, intervals and paired differences. Every interval is at 95%."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import NamedTuple

from scipy import stats

from .records import Cell, Episode

LEVEL = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Summary:
    """One condition. An episode that ended in an error counts as not won."""

    cell: Cell
    episodes: int
    endings: Counter[str]
    success: Estimate
    score: Estimate
    steps: int
    questions: int
    #: How many lines failed, by stage and reason.
    stops: Counter[tuple[str, str]]

    def stopped_in(self, stage: str) -> int:
        return sum(count for (own, _), count in self.stops.items() if own == stage)


@dataclass(frozen=True)
class Difference:
    """One condition less a baseline, over the seeds that both have played."""

    cell: Cell
    baseline: Cell
    pairs: int
    #: The seeds that only this condition won, and those that only the baseline won.
    gained: int
    lost: int
    success: Estimate
    #: Of McNemar's exact test.
    p_value: float
    score: Estimate


def summarise(episodes: Sequence[Episode]) -> Summary:
    steps = [step for episode in episodes for step in episode.steps]
    return Summary(
        cell=episodes[0].cell,
        episodes=len(episodes),
        endings=Counter(episode.ending for episode in episodes),
        success=rate(sum(episode.won for episode in episodes), len(episodes)),
        score=mean([episode.score for episode in episodes]),
        steps=len(steps),
        questions=sum(step.outcome == "question" for step in steps),
        stops=Counter((step.stage or "", step.reason or "") for step in steps if step.stopped),
    )


def compare(episodes: Iterable[Episode], baseline: Iterable[Episode]) -> Difference | None:
    """Nothing, if they have no seed in common."""
    by_seed = {episode.seed: episode for episode in baseline}
    pairs = [(it, by_seed[it.seed]) for it in episodes if it.seed in by_seed]
    if not pairs:
        return None
    wins = Counter((own.won, base.won) for own, base in pairs)
    gained, lost = wins[True, False], wins[False, True]
    return Difference(
        cell=pairs[0][0].cell,
        baseline=pairs[0][1].cell,
        pairs=len(pairs),
        gained=gained,
        lost=lost,
        success=paired_rates(wins[True, True], gained, lost, wins[False, False]),
        p_value=float(stats.binomtest(gained, gained + lost).pvalue) if gained + lost else 1.0,
        score=mean([own.score - base.score for own, base in pairs]),
    )


def against_the_first(groups: Mapping[Cell, Sequence[Episode]]) -> list[Difference]:
    """Each pipeline against the first, and then each agent against the first, all else equal."""
    found = []
    for factor in ("pipeline", "agent") if groups else ():
        first = getattr(next(iter(groups)), factor)
        for cell, episodes in groups.items():
            if (baseline := cell._replace(**{factor: first})) != cell:
                found.append(compare(episodes, groups.get(baseline, ())))
    return [difference for difference in found if difference]


def rate(successes: int, trials: int) -> Estimate:
    """With Wilson's score interval."""
    low, high = stats.binomtest(successes, trials).proportion_ci(LEVEL, "wilson")
    return Estimate(successes / trials, float(low), float(high))


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval, which one value does not have."""
    count, centre = len(values), fmean(values)
    if count < 2:
        return Estimate(centre, math.nan, math.nan)
    margin = float(stats.t.ppf((1 + LEVEL) / 2, count - 1)) * stdev(values) / math.sqrt(count)
    return Estimate(centre, centre - margin, centre + margin)


def paired_rates(both: int, only_first: int, only_second: int, neither: int) -> Estimate:
    """The first rate less the second, with Newcombe's score interval for pairs.

    Unlike a bootstrap's, it keeps a width when every pair agrees.
    """
    pairs = both + only_first + only_second + neither
    wins = both + only_first, both + only_second
    first, second = (rate(count, pairs) for count in wins)
    spread = math.sqrt(math.prod(count * (pairs - count) for count in wins))
    cross: float = both * neither - only_first * only_second
    corrected = max(cross - pairs / 2, 0) if cross > 0 else cross
    correlation = corrected / spread if spread else 0

    def reach(one: float, other: float) -> float:
        return math.sqrt(max(0, one**2 - 2 * correlation * one * other + other**2))

    value = (only_first - only_second) / pairs
    below = reach(first.value - first.low, second.high - second.value)
    above = reach(first.high - first.value, second.value - second.low)
    return Estimate(value, value - below, value + above)
