"""The network as it is trained, and its quantised file. src/engine/eval runs the same sums."""

import struct
import zlib

import torch
from sparse import FEATURES, Data, Sparse
from torch import Tensor, nn

HIDDEN = 32
MAX_HIDDEN = 16.0
# What 1.0 becomes in the file: for a feature's channel, a hidden value, and a layer's weight.
TABLE_SCALE, HIDDEN_SCALE, WEIGHT_SCALE = 32, 256, 1024
# The codes of the half lines with no stones, by how many points lie before the edge.
BARE_HALVES = torch.tensor([0, 1, 4, 13, 40, 121])
# The half lines of up to four points, of which the last 81 have all four.
HALVES, FULL_HALVES = 121, 81
# The pairs of shapes that a line with no stones can have.
BARE_SHAPES = torch.tensor([0x00, 0x11, 0x22])


def half_line_points() -> Tensor:
    """For each half line of up to four points, one-hot by point: empty, black, white or off the board."""
    points = torch.full((HALVES, 4), 3)
    for length, first in enumerate(BARE_HALVES[:-1].tolist()):
        for digits in range(3**length):
            for place in range(length):
                points[first + digits, place] = digits // 3**place % 3
    return nn.functional.one_hot(points).flatten(1).float()


class Table(nn.Module):
    """Each feature's channels. A small network writes the rows of line features, so that a rare
    line learns from lines like it; only its output is kept."""

    def __init__(self, data: Data, width: int) -> None:
        super().__init__()
        self.lines, self.swapped = data.features != "shapes", data.swapped
        self.by_shapes = nn.Parameter(torch.randn(256, width) * 0.2)
        if not self.lines:
            self.place = self.shapes = torch.arange(256)
            self.bare = torch.isin(self.shapes, BARE_SHAPES)
            return
        codes, parts = data.halves, len(data.halves)
        self.before, self.after = torch.tril_indices(parts, parts)
        place = torch.empty(parts, parts, dtype=torch.int64)
        place[self.before, self.after] = place[self.after, self.before] = torch.arange(
            len(self.before)
        )
        self.place = place.flatten()
        self.shapes = data.shapes[self.before * parts + self.after]
        bare = torch.isin(codes, BARE_HALVES)
        self.bare = bare[self.before] & bare[self.after]
        # A half of five points starts as its nearer four, so any network of lines can seed it.
        nearer = HALVES - FULL_HALVES + (codes - HALVES) % FULL_HALVES
        self.nearer = torch.where(codes < HALVES, codes, nearer)
        self.from_fifth = nn.Parameter(torch.zeros(parts, 64)) if parts > HALVES else None
        self.points = half_line_points()
        self.from_points = nn.Linear(16, 64)
        self.from_half = nn.Parameter(torch.randn(HALVES, 64) * 0.05)
        self.from_shapes = nn.Parameter(torch.randn(256, 64) * 0.3)
        self.writer = nn.Sequential(nn.ReLU(), nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, width))

    def stored(self) -> Tensor:
        """Black's view, rounded as in the file. A line with no stones only ever subtracts, so a
        point far from play adds nothing, and the size of the board does not matter."""
        rows = self.by_shapes.index_select(0, self.shapes)
        if self.lines:
            halves = (self.from_points(self.points) + self.from_half)[self.nearer]
            if self.from_fifth is not None:
                halves = halves + self.from_fifth
            line = halves.index_select(0, self.before) + halves.index_select(0, self.after)
            rows = rows + self.writer(line + self.from_shapes.index_select(0, self.shapes))
        rows = torch.where(self.bare[:, None], -rows.abs(), rows)
        rows = (rows * TABLE_SCALE).clamp(-127, 127)
        return (rows + (rows.round() - rows).detach()) / TABLE_SCALE

    def forward(self) -> Tensor:
        places = torch.stack([self.place, self.place[self.swapped]], 1)
        return self.stored().index_select(0, places.flatten()).view(len(places), -1)


class Head(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Linear(2 * width, HIDDEN)
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.value = nn.Linear(HIDDEN, 1)
        self.policy = nn.Linear(HIDDEN, 2 * width)
        nn.init.constant_(self.first.bias, 0.5)

    def forward(self, pool: Tensor) -> Tensor:
        """The value, then what the policy looks for."""
        hidden = self.first(pool * TABLE_SCALE / HIDDEN_SCALE).clamp(0, MAX_HIDDEN)
        value = self.value(self.second(hidden).clamp(0, MAX_HIDDEN))
        return torch.cat([value, self.policy(hidden).clamp(-MAX_HIDDEN, MAX_HIDDEN)], 1)

    def to_bytes(self) -> bytes:
        return b"".join(
            whole(layer.weight * WEIGHT_SCALE, "<i2")
            + whole(layer.bias * WEIGHT_SCALE * HIDDEN_SCALE, "<i4")
            for layer in (self.first, self.second, self.value, self.policy)
        )


def whole(values: Tensor, kind: str) -> bytes:
    rounded = values.detach().round().numpy()
    stored = rounded.astype(kind)
    assert (stored == rounded).all(), "a weight is too large for the file"
    return stored.tobytes()


class Network(nn.Module):
    """`by_colour` gives Black and White a head each, as Renju needs."""

    def __init__(self, data: Data, width: int, by_colour: bool) -> None:
        super().__init__()
        self.data, self.width, self.by_colour = data, width, by_colour
        self.table = Table(data, width)
        self.black = Head(width)
        self.white = Head(width) if by_colour else self.black

    def forward(self, batch: Tensor) -> tuple[Tensor, Tensor]:
        """The log-odds of winning, and the moves' ratings."""
        table = self.table()
        pool = Sparse.apply(self.data, batch, table, None)
        outputs = self.black(pool)
        if self.by_colour:
            outputs = torch.where(self.data.white_to_move[batch, None], self.white(pool), outputs)
        return outputs[:, 0], Sparse.apply(self.data, batch, table, outputs[:, 1:].contiguous())

    def to_bytes(self) -> bytes:
        body = (
            whole(self.table.stored() * TABLE_SCALE, "i1")
            + self.black.to_bytes()
            + self.white.to_bytes()
        )
        features = FEATURES.index(self.data.features)
        return struct.pack("<4s4BI", b"WZQN", 1, features, self.width, 0, zlib.adler32(body)) + body
