"""Fills corpus/ from the project's own fixtures, and writes a dictionary for each target."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
FIXTURES = ROOT / "tests/fixtures"
# The marker, the format version and the checksum.
SAVE_HEADER = 23


def player() -> Iterator[bytes]:
    for file in sorted(ROOT.glob("tests/scenarios/*.jsonl")):
        for number, line in enumerate(file.read_bytes().splitlines()):
            scenario = json.loads(line)
            choice = f"{scenario.get('locale', 'en')} {number % 3}"
            yield "\n".join([choice, *scenario["commands"]]).encode()


def rules() -> Iterator[bytes]:
    for file in [*sorted(ROOT.glob("plugins/bundles/*.toml")), ROOT / "docs/rules.md"]:
        yield from re.findall(rb'\b(?:if|do|say|report) = "([^"]+)"', file.read_bytes())
    yield from re.findall(rb"`([^`\n]*[(=:][^`\n]*)`", (ROOT / "docs/rules.md").read_bytes())


def save() -> Iterator[bytes]:
    return (file.read_bytes()[SAVE_HEADER:] for file in sorted(FIXTURES.glob("*.wgsave")))


def alfworld() -> Iterator[bytes]:
    names = ["domain.pddl", "problem.pddl", "grammar.twl2"]
    yield b"\0".join((FIXTURES / "pantry" / name).read_bytes() for name in names)


def textworld() -> Iterator[bytes]:
    yield b"\0".join(
        (FIXTURES / "smithy" / name).read_bytes() for name in ["game.json", "logic.twl"]
    )


def telnet() -> Iterator[bytes]:
    size = b"\xff\xfb\x1f\xff\xfa\x1f\x00\x14\x00\x18\xff\xf0"
    kind = b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0\xff\xfa\x18\x00MTTS 137\xff\xf0"
    options = b"\xff\xfd\x19\xff\xfd\x2a\xff\xfe\x01"
    for line in ["create Zoë secret\r\n", "say 鍵を取る\x08\x7f twice over\r\0", "a" * 4100 + "\n"]:
        yield size + kind + options + line.encode()
    yield b"\xff\xfa\x18" + b"a" * 520


for target in [player, rules, save, alfworld, textworld, telnet]:
    folder = HERE / "corpus" / target.__name__
    folder.mkdir(parents=True, exist_ok=True)
    seeds = list(target())
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed)
    words = sorted(set(re.findall(rb"[\w\x80-\xff]{2,40}", b" ".join(seeds))))
    entries = ("".join(f"\\x{byte:02x}" for byte in word) for word in words)
    folder.with_suffix(".dict").write_text("".join(f'"{entry}"\n' for entry in entries))
