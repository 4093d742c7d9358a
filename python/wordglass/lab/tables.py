"""Results as rows, and rows as CSV."""

from __future__ import annotations

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from .records import STAGES, Episode

if TYPE_CHECKING:
    from .stats import Difference, Estimate, Summary

Row: TypeAlias = dict[str, Any]


def episode_row(episode: Episode) -> Row:
    stops = [step for step in episode.steps if step.stopped]
    stages = Counter(step.stage for step in stops)
    commonest = Counter((step.stage, step.reason) for step in stops).most_common(1)
    stage, reason = commonest[0][0] if commonest else (None, None)
    pipelines = episode.pipeline_toml
    return {
        **episode.cell._asdict(),
        "seed": episode.seed,
        "won": episode.won,
        "ending": episode.ending,
        "score": episode.score,
        "steps": len(episode.steps),
        "questions": sum(step.outcome == "question" for step in episode.steps),
        **{f"stopped_{name}": stages[name] for name in STAGES},
        "main_stage": stage,
        "main_reason": reason,
        "error": episode.error,
        "prompt_tokens": episode.prompt_tokens,
        "completion_tokens": episode.completion_tokens,
        "version": episode.version,
        "world": episode.world,
        "options": json.dumps(episode.options, ensure_ascii=False),
        "max_steps": episode.max_steps,
        "pipeline_toml": "\n".join(f"# {actor}\n{toml}" for actor, toml in pipelines.items()),
    }


def summary_row(summary: Summary) -> Row:
    return {
        **summary.cell._asdict(),
        "episodes": summary.episodes,
        **{name: summary.endings[name] for name in ("won", "lost", "out_of_steps", "error")},
        **_columns("success", summary.success),
        **_columns("score", summary.score),
        "steps": summary.steps,
        "questions": summary.questions,
        **{f"stopped_{name}": summary.stopped_in(name) for name in STAGES},
    }


def difference_row(difference: Difference) -> Row:
    return {
        **difference.cell._asdict(),
        "baseline": "/".join(difference.baseline),
        "pairs": difference.pairs,
        "gained": difference.gained,
        "lost": difference.lost,
        **_columns("success", difference.success),
        "p_value": difference.p_value,
        **_columns("score", difference.score),
    }


def to_csv(rows: Sequence[Row]) -> bytes:
    """With the mark by which a spreadsheet knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows(rows[:1])
    writer.writerows(map(_inert, row.values()) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _columns(name: str, estimate: Estimate) -> Row:
    return {name: estimate.value, f"{name}_low": estimate.low, f"{name}_high": estimate.high}


def _inert(value: object) -> object:
    """Keeps a spreadsheet from taking text for a formula."""
    if not isinstance(value, str):
        return value
    return "'" * bool(re.match(r"\s*[-=+@]|[\t\r]", value)) + value.replace("\0", "\ufffd")
