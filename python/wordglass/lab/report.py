"""The report: one HTML file that needs nothing else.

Transcripts lie in it as compressed batches, which the page unpacks only when one is opened.
"""

from __future__ import annotations

import base64
import gzip
import json
import math
from collections import Counter
from collections.abc import Sequence

import jinja2

from . import plots
from .records import STAGES, Cell, Episode, Step
from .stats import Difference, Estimate, Summary

_BATCH = 100
#: A longer text is cut short in the report, and whole in the log.
_LONGEST = 5000


def render(
    title: str,
    episodes: Sequence[Episode],
    summaries: Sequence[Summary],
    differences: Sequence[Difference],
    overview: bytes,
) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("wordglass.lab"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"base64": _base64, "interval": _interval}
    comparisons = {
        factor: (found, plots.differences(found, factor))
        for factor in ("pipeline", "agent")
        if (found := [it for it in differences if _varies(it, factor)])
    }
    setups = {episode.cell: episode for episode in episodes}
    numbers = {cell: number for number, cell in enumerate(setups)}
    page = environment.get_template("report.html").render(
        title=title,
        count=len(episodes),
        seeds=len({episode.seed for episode in episodes}),
        versions=sorted({episode.version for episode in episodes}),
        summaries=summaries,
        overview=overview,
        comparisons=comparisons,
        stages=STAGES,
        errors=Counter(it.error for it in episodes if it.error),
        setups=setups.values(),
        levels={
            name: list(dict.fromkeys(getattr(it, name) for it in setups)) for name in Cell._fields
        },
        index={
            "batch": _BATCH,
            "cells": list(setups),
            "episodes": [_entry(episode, numbers[episode.cell]) for episode in episodes],
        },
        batches=[_batch(episodes[at : at + _BATCH]) for at in range(0, len(episodes), _BATCH)],
    )
    return page.encode()


def _varies(difference: Difference, factor: str) -> bool:
    return bool(getattr(difference.cell, factor) != getattr(difference.baseline, factor))


def _entry(episode: Episode, cell: int) -> list[object]:
    """The seed is text, because JavaScript's numbers cannot hold every one."""
    stages = sorted({step.stage or "" for step in episode.steps if step.stopped})
    return [cell, str(episode.seed), episode.ending, episode.score, len(episode.steps), stages]


def _batch(episodes: Sequence[Episode]) -> bytes:
    told = [
        {"opening": it.opening, "error": it.error, "steps": [_step(step) for step in it.steps]}
        for it in episodes
    ]
    return gzip.compress(json.dumps(told, ensure_ascii=False).encode(), 6, mtime=0)


def _step(step: Step) -> list[object]:
    texts = map(_cut, (step.command, step.reply or "", step.text))
    return [step.actor, *texts, step.others, step.outcome, step.stage, step.reason]


def _cut(text: str) -> str:
    more = len(text) - _LONGEST
    return f"{text[:_LONGEST]}… [{more:,} more characters in the log]" if more > 0 else text


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _interval(estimate: Estimate, form: str) -> str:
    return "" if math.isnan(estimate.low) else f"{estimate.low:{form}} to {estimate.high:{form}}"
