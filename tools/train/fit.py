"""Fits a network to shards of self-play. Writes its weights, and a checkpoint beside them."""

import argparse
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import torch
from model import Network
from sparse import FEATURES, Data
from torch import Tensor
from torch.nn import functional

ROOT = Path(__file__).resolve().parents[2]
BATCH = 2048
POLICY_WEIGHT = 0.08


def build_library() -> Path:
    """Compiles sparse.rs for this very processor, apart from the portable builds."""
    target = ROOT / "target" / "trainer"
    command = "cargo build --quiet --profile quick --features tools --example sparse".split()
    environment = {**os.environ, "RUSTFLAGS": "-C target-cpu=native"}
    subprocess.run([*command, "--target-dir", target], cwd=ROOT, env=environment, check=True)
    name = {"darwin": "libsparse.dylib", "win32": "sparse.dll"}.get(sys.platform, "libsparse.so")
    return target / "quick" / "examples" / name


def losses(network: Network, batch: Tensor) -> Tensor:
    """The value's and the policy's cross-entropy."""
    value, ratings = network(batch)
    value_loss = functional.binary_cross_entropy_with_logits(value, network.data.chance[batch])
    return torch.stack([value_loss, functional.cross_entropy(ratings, torch.zeros_like(batch))])


def fit(network: Network, samples: int, rate: float) -> None:
    # Positions are in game order, so holding out the first ones holds out whole games.
    held_out = min(network.data.size // 20, 40_000)
    steps = max(samples // BATCH, 20)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.05, anneal_strategy="linear"
    )
    order, started = torch.empty(0), time.process_time()
    for step in range(1, steps + 1):
        if len(order) < BATCH:
            order = torch.randperm(network.data.size - held_out) + held_out
        batch, order = order[:BATCH], order[BATCH:]
        value, policy = losses(network, batch)
        optimiser.zero_grad()
        (value + POLICY_WEIGHT * policy).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if (steps - step) % (steps // 5) == 0:
            with torch.no_grad():
                unseen, seen = (
                    losses(network, torch.arange(held_out) + at) for at in (0, held_out)
                )
            print(
                f"{step * BATCH} samples, {time.process_time() - started:.0f} s: value and policy loss",
                f"{unseen[0]:.4f} {unseen[1]:.3f} held out, {seen[0]:.4f} {seen[1]:.3f} in training",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="folders of shards")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--features", choices=FEATURES, default="lines")
    parser.add_argument("--width", type=int, choices=[16, 32, 64], default=32)
    parser.add_argument("--samples", type=int, default=20_000_000)
    parser.add_argument("--rate", type=float, default=0.01)
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    shards = sorted(shard for folder in options.folders for shard in folder.glob("*.games"))
    if not shards:
        parser.error("the folders hold no shards")
    random.Random(options.seed).shuffle(shards)
    data = Data(build_library(), options.features, shards)
    print(f"{data.size} positions from {len(shards)} shards", flush=True)
    network = Network(data, options.width, any(shard.name.startswith("renju") for shard in shards))
    if options.start:
        # What the checkpoint lacks, such as the fifth points, keeps its first value.
        network.load_state_dict(network.state_dict() | torch.load(options.start))
    fit(network, options.samples, options.rate)
    torch.save(network.state_dict(), options.out.with_suffix(".pt"))
    options.out.with_suffix(".part").write_bytes(network.to_bytes())
    options.out.with_suffix(".part").replace(options.out)


if __name__ == "__main__":
    main()
