"""One generation: self-play by the champion, training, and a match that the new network must win
to become champion. Run it again to resume an unfinished generation, or to start the next."""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Each generation's shards take their seeds from a range this wide.
SEEDS = 1_000_000


def lab(*words: object) -> str:
    command = "cargo run --quiet --release --features tools --example lab --".split()
    done = subprocess.run(
        [*command, *map(str, words)], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False
    )
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def write_whole(path: Path, text: str) -> None:
    """A file that exists is complete, so it can mark a step as done."""
    path.with_suffix(".part").write_text(text)
    path.with_suffix(".part").replace(path)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add(
        "--rule",
        choices=["freestyle", "standard", "renju", "caro"],
        default="freestyle",
        help="the rule to learn",
    )
    add("--folder", type=Path, default=ROOT / "target" / "training", help="where the work is kept")
    add("--shards", type=int, default=500, help="shards of 100 games")
    add("--first-shard", type=int, default=0, help="give each machine a range of its own")
    add("--play-only", action="store_true", help="stop after self-play, as a helping machine does")
    add("--nodes", type=int, default=1500, help="nodes a move in self-play")
    add("--window", type=int, default=4, help="generations of games to learn from")
    add("--width", type=int, choices=[16, 32, 64], default=32, help="channels for each side")
    add("--rate", type=float, default=0.004, help="the highest learning rate")
    add("--afresh", action="store_true", help="train from random weights, as a new width needs")
    add("--samples", type=int, default=20_000_000, help="positions shown in training")
    add("--gate-games", type=int, default=2000, help="the most games in the match")
    add("--gate-ms", type=int, default=10, help="time a move in the match")
    add("--threads", type=int, default=os.cpu_count(), help="for self-play and the match")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    if not options.play_only and not all(map(importlib.util.find_spec, ["torch", "numpy"])):
        sys.exit("Training needs PyTorch and NumPy: pip install -r tools/train/requirements.txt")
    folder = options.folder.resolve() / options.rule
    number = 1 + len(list(folder.glob("*/match.txt")))
    here, best = folder / str(number), folder / "champion.bin"
    here.mkdir(parents=True, exist_ok=True)
    # Until there is a champion, the engine plays as it ships.
    champion = f"self,weights={best}" if best.exists() else "self"
    common = ["--rule", options.rule, "--threads", options.threads]

    print(f"Generation {number}: self-play into {here}", flush=True)
    seed = number * SEEDS + options.first_shard
    # One network plays both kinds of Caro, so it learns from both.
    rules = ["caro", "caro-overline"] if options.rule == "caro" else [options.rule]
    for rule in rules:
        shards = ["--out", here, "--seed", seed, "--shards", options.shards // len(rules)]
        player = f"{champion},nodes={options.nodes}"
        lab("selfplay", player, *shards, "--rule", rule, "--threads", options.threads)
    if options.play_only:
        return

    network = here / "network.bin"
    if not network.exists():
        games = [
            folder / str(earlier)
            for earlier in range(max(1, number + 1 - options.window), number + 1)
        ]
        settings = ["--out", network, "--seed", number, "--width", options.width]
        settings += ["--samples", options.samples, "--rate", options.rate]
        settings += ["--features", "long-lines" if options.rule == "caro" else "lines"]
        shipped = Path(__file__).with_name("checkpoints") / f"{options.rule}.pt"
        start = best.with_suffix(".pt") if best.exists() else shipped
        if start.exists() and not options.afresh:
            settings += ["--start", start]
        subprocess.run(
            [sys.executable, Path(__file__).with_name("fit.py"), *games, *map(str, settings)],
            check=True,
        )

    openings = here / "openings.txt"
    if not openings.exists():
        wanted = [
            "--rule",
            options.rule,
            "--count",
            options.gate_games // 2,
            "--seed",
            number * SEEDS,
        ]
        write_whole(openings, lab("openings", f"{champion},nodes=6000", *wanted))
    players = [
        f"{player},ms={options.gate_ms},thrifty=false"
        for player in (f"self,weights={network}", champion)
    ]
    result = lab(
        "match",
        *players,
        "--openings",
        openings,
        "--games",
        options.gate_games,
        "--sprt",
        20,
        *common,
    )
    print(result, end="")
    if "SPRT: accepted" in result:
        shutil.copy(network.with_suffix(".pt"), best.with_suffix(".pt"))
        shutil.copy(network, best)
        print(f"The new champion is {best}")
    write_whole(here / "match.txt", result)


if __name__ == "__main__":
    main()
