"""Steps Wordglass and a reference side by side, and compares all that they say and their speed.

Needs `wordglass` and the references: pip install 'textworld[pddl]' alfworld
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

import alfworld_peer
import textworld_peer
from compare import compare
from speed import Race

#: Each has NAME, EXTENSION, MARKER (bytes that each of its games holds), FIELDS (the keys of `info`
#: to compare), HAS_TEXT (whether to compare replies), `Reference`, and `variants`, which makes more
#: games out of one.
PEERS = [alfworld_peer, textworld_peer]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", type=Path, help="game files, or folders of them")
    parser.add_argument("--steps", type=int, default=50, help="the length of each random walk")
    parser.add_argument("--walks", type=int, default=1, help="walks from the start of each game")
    parser.add_argument("--variants", type=int, default=0, help="more games to make of each")
    parser.add_argument("--race", type=int, default=3, help="games of each peer to time")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    found = sorted(file for path in options.games for file in (path, *path.rglob("*")))
    games = steps = mismatches = 0
    for peer in PEERS:
        files = [file for file in found if file.suffix == peer.EXTENSION]
        files = [file for file in files if peer.MARKER in file.read_bytes()]
        race = Race(peer)
        for file in random.Random(options.seed).sample(files, min(options.race, len(files))):
            race.run(file)
        for file in files:
            dice = random.Random(f"{options.seed} {file.name}")
            with tempfile.TemporaryDirectory() as folder:
                for game in [file, *peer.variants(file, options.variants, Path(folder), dice)]:
                    compared, mismatch = compare(peer, game, options.walks, options.steps, dice)
                    print(f"{game.name}: {mismatch or f'{compared} steps agree'}", flush=True)
                    games, steps = games + 1, steps + compared
                    mismatches += mismatch is not None
        print(race, end="")
    print(f"{games} games, {steps} steps, {mismatches} mismatches")
    return 1 if mismatches or not games else 0


sys.exit(main())
