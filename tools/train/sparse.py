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
