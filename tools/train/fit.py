"""Fits a network to shards of self-play. Writes its weights, and a checkpoint beside them."""

import argparse
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from convolution import Refiner
from model import Network
from sparse import FEATURES, Data
from torch import Tensor, nn
from torch.nn import functional

ROOT = Path(__file__).resolve().parents[2]
BATCH = 2048
CONVOLUTION_BATCH, CONVOLUTION_RATE = 128, 0.006
POLICY_WEIGHT = 0.08


def build_library() -> Path:
    """Compiles sparse.rs for this very processor, apart from the portable builds."""
    target = ROOT / "target" / "trainer"
    command = "cargo build --quiet --profile quick --features tools --example sparse".split()
    environment = {**os.environ, "RUSTFLAGS": "-C target-cpu=native -C opt-level=3"}
    subprocess.run([*command, "--target-dir", target], cwd=ROOT, env=environment, check=True)
    name = {"darwin": "libsparse.dylib", "win32": "sparse.dll"}.get(sys.platform, "libsparse.so")
    return target / "quick" / "examples" / name


def policy_loss(ratings: Tensor) -> Tensor:
    """The best move comes first."""
    return functional.cross_entropy(ratings, torch.zeros(len(ratings), dtype=torch.int64))


def network_losses(network: Network, batch: Tensor) -> Tensor:
    value, ratings = network(batch)
    value_loss = functional.binary_cross_entropy_with_logits(value, network.data.chance[batch])
    policy = policy_loss(ratings)
    return torch.stack([value_loss + POLICY_WEIGHT * policy, value_loss, policy])


def fit(
    model: nn.Module,
    losses: Callable[[Tensor], Tensor],
    positions: int,
    samples: int,
    batch_size: int,
    rate: float,
) -> None:
    """Lowers the first of a batch's `losses`, and prints them all."""
    # Positions are in game order, so holding out the first ones holds out whole games.
    held_out = min(positions // 20, 20 * batch_size + 10_000)
    steps = max(samples // batch_size, 20)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.05, anneal_strategy="linear"
    )

    @torch.no_grad()
    def mean_losses(first: int) -> str:
        batches = torch.arange(first, first + held_out).split(batch_size)
        means = sum(losses(batch) * len(batch) for batch in batches) / held_out
        return " ".join(f"{mean:.4f}" for mean in means)

    reports = {steps * fifth // 5 for fifth in range(6)}
    order, started = torch.empty(0), time.process_time()
    for step in range(steps + 1):
        if step:
            if len(order) < batch_size:
                order = torch.randperm(positions - held_out) + held_out
            batch, order = order[:batch_size], order[batch_size:]
            optimiser.zero_grad()
            losses(batch)[0].backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            schedule.step()
        if step in reports:
            print(
                f"{step * batch_size} samples, {time.process_time() - started:.0f} s:",
                f"{mean_losses(0)} held out, {mean_losses(held_out)} in training",
                flush=True,
            )


def fit_convolutions(network: Network, samples: int) -> bytes:
    print("The convolution: the policy's loss")
    refiner = Refiner(network)

    def losses(batch: Tensor) -> Tensor:
        return policy_loss(refiner(batch))[None]

    fit(refiner, losses, network.data.size, samples, CONVOLUTION_BATCH, CONVOLUTION_RATE)
    return refiner.to_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="folders of shards")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--features", choices=FEATURES, default="lines")
    parser.add_argument("--width", type=int, choices=[16, 32, 64], default=32)
    parser.add_argument("--samples", type=int, default=20_000_000, help="with 0 it stays as it is")
    parser.add_argument(
        "--convolution-samples", type=int, default=3_000_000, help="with 0 it has no convolution"
    )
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
    if options.samples:
        print("The network: its whole loss, the value's and the policy's")
        losses = partial(network_losses, network)
        fit(network, losses, data.size, options.samples, BATCH, options.rate)
    torch.save(network.state_dict(), options.out.with_suffix(".pt"))
    has_convolution = options.convolution_samples > 0 and options.width == 32
    convolutions = fit_convolutions(network, options.convolution_samples) if has_convolution else b""
    options.out.with_suffix(".part").write_bytes(network.to_bytes(convolutions))
    options.out.with_suffix(".part").replace(options.out)


if __name__ == "__main__":
    main()
