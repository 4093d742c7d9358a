"""The `wordglass` command: `experiment` is Python's, and every other command the engine's."""

from __future__ import annotations

import importlib
import io
import signal
import sys

from . import _native

_INTERRUPTED = 128 + signal.SIGINT


def main() -> int:
    """Runs the command that the process's arguments give, and returns its exit status."""
    args = sys.argv[1:]
    if args[:1] == ["experiment"]:
        # The engine's commands print UTF-8 too. A pipe on Windows could not take most languages.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return int(importlib.import_module("wordglass.lab").main(args[1:]))
        except KeyboardInterrupt:
            return _INTERRUPTED
    # Python's handler only sets a flag, which nothing would read until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = _native.run_cli(["wordglass", *args])
    if args in (["-h"], ["--help"], ["help"]):
        print("\nFrom Python:\n  experiment  Run an experiment file")
    return status
