"""The policy's close look as it is trained. src/engine/eval/convolution.rs runs the same sums."""

import torch
from model import HIDDEN, HIDDEN_SCALE, MAX_HIDDEN, TABLE_SCALE, Network, layer_bytes, whole
from sparse import MAX_MOVES, Data, Rays, Sparse
from torch import Tensor, nn

CHANNELS, REACH = 64, 4
# What 1.0 becomes in the engine: in a sum along the rays, and in the kernel.
SUM_SCALE = 64
KERNEL_SCALE = 32768 * SUM_SCALE // HIDDEN_SCALE
# Within these limits the weights fit the file, and a sum along the rays fits 16 bits.
MAX_WEIGHT, MAX_KERNEL = 3.99, 0.99
# It leaves alone a move that the network rates this far below its best.
MAX_GAP = 1400 / HIDDEN_SCALE


def limited(layer: nn.Linear) -> Tensor:
    return layer.weight.clamp(-MAX_WEIGHT, MAX_WEIGHT)


class Convolution(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.signal = nn.Linear(CHANNELS, HIDDEN, bias=False)
        shared = 0.1 + 0.1 * torch.randn(HIDDEN)
        self.kernel = nn.Parameter(shared + 0.05 * torch.randn(2 * REACH, HIDDEN))
        self.from_sums = nn.Linear(HIDDEN, HIDDEN)
        self.from_own = nn.Linear(CHANNELS, HIDDEN, bias=False)
        self.wanted = nn.Linear(HIDDEN, HIDDEN)
        nn.init.zeros_(self.wanted.weight)

    def forward(self, data: Data, batch: Tensor, table: Tensor, hidden: Tensor) -> Tensor:
        """What it adds to the moves' ratings."""
        points, counts = data.activations(batch, table)
        moves = int(counts.sum())
        signals = (points @ limited(self.signal).T).clamp(0, MAX_HIDDEN)
        sums = Rays.apply(data, batch, moves, signals, self.kernel.clamp(-MAX_KERNEL, MAX_KERNEL))
        mixed = torch.addmm(self.from_sums.bias, sums, limited(self.from_sums).T)
        mixed = torch.addmm(mixed, points[:moves], limited(self.from_own).T).clamp(0, MAX_HIDDEN)
        wanted = self.wanted(hidden).clamp(-MAX_HIDDEN, MAX_HIDDEN)
        added = (mixed * wanted.index_select(0, torch.repeat_interleave(counts))).sum(1)
        is_move = torch.arange(MAX_MOVES) < counts[:, None]
        return torch.zeros(len(batch), MAX_MOVES).masked_scatter(is_move, added)

    def to_bytes(self) -> bytes:
        for_sums, for_points = HIDDEN_SCALE / SUM_SCALE, HIDDEN_SCALE / TABLE_SCALE
        mix = [limited(self.from_sums) * for_sums, limited(self.from_own) * for_points]
        return (
            layer_bytes(limited(self.signal) * for_points, torch.zeros(HIDDEN))
            + whole(self.kernel.clamp(-MAX_KERNEL, MAX_KERNEL) * KERNEL_SCALE, "<i2")
            + layer_bytes(torch.cat(mix, 1), self.from_sums.bias)
            + layer_bytes(self.wanted.weight, self.wanted.bias)
        )


class Refiner(nn.Module):
    """Both sides' convolutions, on top of a network that it leaves as it is."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        # In a tuple, the network's weights are not among this module's.
        self.data, self.heads = network.data, (network.black, network.white)
        self.table = network.table().detach()
        self.black = Convolution()
        self.white = Convolution() if network.by_colour else self.black

    def forward(self, batch: Tensor) -> Tensor:
        """The moves' ratings, with the positions in no particular order."""
        if self.white is self.black:
            return self.rate(batch, 0)
        is_white = self.data.white_to_move[batch]
        return torch.cat([self.rate(batch[~is_white], 0), self.rate(batch[is_white], 1)])

    def rate(self, batch: Tensor, side: int) -> Tensor:
        head, convolution = self.heads[side], (self.black, self.white)[side]
        with torch.no_grad():
            pool = Sparse.apply(self.data, batch, self.table, None)
            ratings = Sparse.apply(self.data, batch, self.table, head(pool)[:, 1:].contiguous())
            hidden = head.hidden(pool)
        is_likely = ratings >= ratings.amax(1, keepdim=True) - MAX_GAP
        return ratings + is_likely * convolution(self.data, batch, self.table, hidden)

    def to_bytes(self) -> bytes:
        return self.black.to_bytes() + self.white.to_bytes()
