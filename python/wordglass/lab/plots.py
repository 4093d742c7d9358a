"""Plots, as SVG that is the same on every run."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from .records import STAGES, Cell
from .stats import Difference, Estimate, Summary

#: Okabe and Ito's colours, which the colour-blind can tell apart.
_COLOURS = dict(zip(STAGES, ["#0072b2", "#cc79a7", "#009e73", "#56b4e9", "#e69f00"], strict=True))
_INK = "#222222"
_ROW_INCHES = 0.24
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wordglass",
    "text.parse_math": False,
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "ytick.major.size": 0,
}


def overview(summaries: Sequence[Summary]) -> bytes:
    """Each condition's success, beside the stages in which its lines failed."""
    with _styled():
        places, figure, (left, right) = _rows([it.cell for it in summaries], "pipeline", 2)
        _intervals(left, places, [it.success for it in summaries])
        left.set(title="Episodes won, with 95% interval", xlim=(-0.03, 1.03))
        starts = [0.0] * len(summaries)
        for stage, colour in _COLOURS.items():
            shares = [it.stopped_in(stage) / max(it.steps, 1) for it in summaries]
            if any(shares):
                right.barh(places, shares, 0.7, left=starts, color=colour, label=stage)
                starts = [start + share for start, share in zip(starts, shares, strict=True)]
        right.set(title="Lines that failed, by stage", xlim=(0, 1.03))
        if any(starts):
            figure.legend(loc="outside lower right", ncols=len(STAGES), frameon=False)
        return _svg(figure)


def differences(found: Sequence[Difference], factor: str) -> bytes:
    """How much each level of a factor changes success."""
    with _styled():
        places, figure, (axes,) = _rows([it.cell for it in found], factor, 1)
        axes.axvline(0, color=_INK, linewidth=0.8)
        _intervals(axes, places, [it.success for it in found])
        baseline = getattr(found[0].baseline, factor)
        axes.set(title=f"Episodes won, less those of {baseline}", xlim=(-1.03, 1.03))
        return _svg(figure)


def _rows(cells: Sequence[Cell], factor: str, panels: int) -> tuple[list[int], Figure, list[Axes]]:
    """Panels that have a row for each cell, under headings that name the other two factors."""
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        rest = (name for own, name in cell._asdict().items() if own != factor)
        groups.setdefault(" / ".join(rest), []).append(cell)
    rows = [row for heading, members in groups.items() for row in (heading, *members)]
    figure = Figure(figsize=(9, 1.1 + _ROW_INCHES * len(rows)), layout="constrained")
    axes = list(figure.subplots(1, panels, squeeze=False)[0])
    for panel in axes:
        panel.set(ylim=(len(rows) - 0.4, -0.6), yticks=[])
        panel.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        panel.grid(axis="x", color="#e4e4e4")
        for place, row in enumerate(rows):
            if place and isinstance(row, str):
                panel.axhline(place - 0.3, color="#cccccc", linewidth=0.6)
    labels = [row if isinstance(row, str) else getattr(row, factor) for row in rows]
    axes[0].set_yticks(range(len(rows)), labels)
    for label, row in zip(axes[0].get_yticklabels(), rows, strict=True):
        label.set_fontweight("bold" if isinstance(row, str) else "normal")
    return [rows.index(cell) for cell in cells], figure, axes


def _intervals(axes: Axes, places: Sequence[int], estimates: Sequence[Estimate]) -> None:
    values, lows, highs = zip(*estimates, strict=True)
    axes.hlines(places, lows, highs, color=_INK, linewidth=1.2)
    axes.plot(values, places, "o", color=_INK, markersize=4.5)


@contextmanager
def _styled() -> Iterator[None]:
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        # The viewer draws the text, with fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _svg(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    return file.getvalue()
