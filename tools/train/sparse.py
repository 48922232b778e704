"""Training positions, and the layer that reads them: a binding of sparse.rs for PyTorch."""

import ctypes
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

# In the order of their numbers in a file of weights.
FEATURES = ["shapes", "lines", "long-lines"]
MAX_MOVES = 256


class Pass(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_size_t)
        for name in "data indices size channels table table_gradient wanted wanted_gradient output".split()
    ]


def address(tensor: Tensor | None) -> int:
    assert tensor is None or tensor.is_contiguous()
    return 0 if tensor is None else tensor.data_ptr()


class Data:
    """The positions of some shards, described by one of the `FEATURES`."""

    def __init__(self, library: Path, features: str, shards: Iterable[Path]) -> None:
        self.library = ctypes.CDLL(str(library))
        self.library.new_data.restype = ctypes.c_size_t
        self.library.add_shard.restype = ctypes.c_ssize_t
        self.library.count_parts.restype = ctypes.c_size_t
        self.features = features
        self.handle: int = self.library.new_data(ctypes.c_uint8(FEATURES.index(features)))
        handle = ctypes.c_void_p(self.handle)
        self.size = 0
        for shard in shards:
            self.size = self.library.add_shard(handle, bytes(shard))
            if self.size < 0:
                raise SystemExit(f"{shard} is not a shard of self-play games")
        labels = torch.empty(self.size, 2)
        self.library.labels(handle, ctypes.c_void_p(address(labels)))
        self.chance, self.white_to_move = labels[:, 0], labels[:, 1] > 0
        parts = self.library.count_parts(handle)
        described = torch.empty(parts**2, 3, dtype=torch.int64)
        self.library.describe_features(handle, ctypes.c_void_p(address(described)))
        self.swapped, self.shapes, halves = described.unbind(1)
        # The codes of the half lines that are told apart.
        self.halves = halves[:parts]

    def run(self, batch: Tensor, table: Tensor, **buffers: Tensor | None) -> None:
        sizes = (self.handle, address(batch), len(batch), table.shape[1], address(table))
        named = {name: address(buffer) for name, buffer in buffers.items()}
        self.library.run(ctypes.byref(Pass(*sizes, **named)))

    def call(self, name: str, batch: Tensor, *buffers: Tensor | None) -> None:
        arguments = (self.handle, address(batch), len(batch), *map(address, buffers))
        getattr(self.library, name)(*map(ctypes.c_size_t, arguments))

    def activations(self, batch: Tensor, table: Tensor) -> tuple[Tensor, Tensor]:
        """A row for each point: all the positions' moves, and then all their other points. With
        them, how many moves each position has."""
        counts = torch.empty(len(batch), 2, dtype=torch.int64)
        self.call("count_points", batch, counts)
        rows = torch.empty(int(counts.sum()), table.shape[1])
        self.call("activate", batch, table, rows)
        return rows, counts[:, 0]


class Rays(torch.autograd.Function):
    """For each move, the weighted sum of the signals that reach it along its lines."""

    @staticmethod
    def forward(
        ctx: Any, data: Data, batch: Tensor, moves: int, signals: Tensor, kernel: Tensor
    ) -> Tensor:
        sums = torch.empty(moves, signals.shape[1])
        data.call("convolve", batch, signals, kernel, sums, None, None)
        ctx.data = data
        ctx.save_for_backward(batch, signals, kernel)
        return sums

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, None, None, Tensor, Tensor]:
        batch, signals, kernel = ctx.saved_tensors
        gradients = torch.zeros_like(signals), torch.zeros_like(kernel)
        ctx.data.call("convolve", batch, signals, kernel, gradient.contiguous(), *gradients)
        return None, None, None, *gradients


class Sparse(torch.autograd.Function):
    """Without `wanted`, each position's pool. With it, its moves' ratings, the best move first."""

    @staticmethod
    def forward(
        ctx: Any, data: Data, batch: Tensor, table: Tensor, wanted: Tensor | None
    ) -> Tensor:
        if wanted is None:
            output = torch.zeros(len(batch), table.shape[1])
        else:
            output = torch.full((len(batch), MAX_MOVES), -60.0)
        data.run(batch, table, wanted=wanted, output=output)
        ctx.data = data
        ctx.save_for_backward(batch, table, wanted)
        return output

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, None, Tensor, Tensor | None]:
        batch, table, wanted = ctx.saved_tensors
        for_table = torch.zeros_like(table)
        for_wanted = None if wanted is None else torch.empty_like(wanted)
        ctx.data.run(
            batch,
            table,
            table_gradient=for_table,
            wanted=wanted,
            wanted_gradient=for_wanted,
            output=gradient.contiguous(),
        )
        return None, None, for_table, for_wanted
