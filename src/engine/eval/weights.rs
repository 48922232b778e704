//! An evaluation's weights, and their file. `docs/developers/training.md` gives the layout.

use std::fmt;

use super::lanes::LANES;
use crate::engine::board::Features;

const MAGIC: &[u8] = b"WZQN";
const VERSION: u8 = 1;
const HEADER: usize = 12;
/// The width of both hidden layers.
pub const HIDDEN: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    NotWeights,
    Version(u8),
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotWeights => write!(f, "this is not a file of network weights"),
            Self::Version(found) => write!(f, "the weights are in format {found}, not {VERSION}"),
            Self::Damaged => write!(f, "the weights are cut off or altered"),
        }
    }
}

impl std::error::Error for WeightsError {}

/// A dense layer, laid out for `Lanes::dot`: by block of 32 outputs, then by pair of inputs.
pub struct Layer {
    pub weights: Vec<[[i16; LANES]; 4]>,
    pub biases: Vec<[[i32; LANES / 2]; 4]>,
}

/// The layers for one side to move. Their channels are in board order, Black's view first.
pub struct Head {
    pub first: Layer,
    pub second: Layer,
    pub value: [i16; HIDDEN],
    pub value_bias: i32,
    pub policy: Layer,
}

/// One vector of a feature's channels.
pub type Channels = [i8; 2 * LANES];

/// Two vectors, on one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct CacheLine([Channels; 2]);

pub struct Weights {
    pub(super) features: Features,
    /// The number of `Channels` in each feature's row.
    pub(super) blocks: usize,
    rows: Vec<CacheLine>,
    pub(super) heads: [Head; 2],
}

impl Weights {
    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (header, body) = match bytes.split_first_chunk::<HEADER>() {
            Some((header, body)) if header.starts_with(MAGIC) => (header, body),
            _ => return Err(WeightsError::NotWeights),
        };
        let [_, _, _, _, version, features, width, _, checksum @ ..] = *header;
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let features = Features::ALL.get(usize::from(features));
        let intact = u32::from_le_bytes(checksum) == adler32(body) && matches!(width, 16 | 32 | 64);
        let read = |&features| Reader { rest: body, width: width.into() }.weights(features);
        features.filter(|_| intact).and_then(read).ok_or(WeightsError::Damaged)
    }

    pub(super) fn rows<const B: usize>(&self) -> &[[Channels; B]] {
        // SAFETY: a `CacheLine` is two `Channels` and no padding.
        let channels =
            unsafe { std::slice::from_raw_parts(self.rows.as_ptr().cast(), 2 * self.rows.len()) };
        channels.as_chunks().0
    }

    pub fn features(&self) -> Features {
        self.features
    }
}

pub fn adler32(bytes: &[u8]) -> u32 {
    let add = |(a, b): (u32, u32), &byte: &u8| {
        let a = (a + u32::from(byte)) % 65521;
        (a, (a + b) % 65521)
    };
    let (a, b) = bytes.iter().fold((1, 0), add);
    b << 16 | a
}

struct Reader<'a> {
    rest: &'a [u8],
    /// The channels in one side's view.
    width: usize,
}

impl Reader<'_> {
    fn weights(mut self, features: Features) -> Option<Weights> {
        let rows = self.rows(features)?;
        let heads = [self.head(0)?, self.head(self.width)?];
        self.rest.is_empty().then_some(Weights {
            features,
            blocks: self.width / LANES,
            rows,
            heads,
        })
    }

    /// The file holds Black's view, and a line only one way round.
    fn rows(&mut self, features: Features) -> Option<Vec<CacheLine>> {
        let parts = features.parts();
        let place = |feature: usize| match features {
            Features::Shapes => feature,
            Features::Lines | Features::LongLines => {
                let (before, after) = (feature / parts, feature % parts);
                before.max(after) * (before.max(after) + 1) / 2 + before.min(after)
            }
        };
        let stored =
            self.numbers((place(features.count() - 1) + 1) * self.width, i8::from_le_bytes)?;
        let view = |feature| &stored[place(feature) * self.width..][..self.width];
        let mut rows = Vec::with_capacity(2 * features.count() * self.width + 64);
        for (feature, swapped) in features.swapped().into_iter().enumerate() {
            rows.extend_from_slice(view(feature));
            rows.extend_from_slice(view(swapped));
        }
        rows.resize(rows.len().next_multiple_of(size_of::<CacheLine>()), 0);
        Some(rows.as_chunks().0.as_chunks().0.iter().copied().map(CacheLine).collect())
    }

    /// The file puts the mover's view first; `shift` turns that into board order.
    fn head(&mut self, shift: usize) -> Option<Head> {
        let channels = 2 * self.width;
        Some(Head {
            first: self.layer((channels, shift), (HIDDEN, 0))?,
            second: self.layer((HIDDEN, 0), (HIDDEN, 0))?,
            value: self.numbers(HIDDEN, i16::from_le_bytes)?.try_into().ok()?,
            value_bias: self.numbers(1, i32::from_le_bytes)?[0],
            policy: self.layer((HIDDEN, 0), (channels, shift))?,
        })
    }

    /// Inputs and outputs are each a count, and how far to rotate them.
    fn layer(&mut self, inputs: (usize, usize), outputs: (usize, usize)) -> Option<Layer> {
        let stored = self.numbers(inputs.0 * outputs.0, i16::from_le_bytes)?;
        let mut biases = self.numbers(outputs.0, i32::from_le_bytes)?;
        biases.rotate_left(outputs.1);
        let weight = |index: usize| {
            let (block, pair) = (index / (32 * inputs.0), index / 64 % (inputs.0 / 2));
            let (output, input) = (block * 32 + index / 2 % 32, pair * 2 + index % 2);
            stored[(output + outputs.1) % outputs.0 * inputs.0 + (input + inputs.1) % inputs.0]
        };
        let weights: Vec<_> = (0..stored.len()).map(weight).collect();
        Some(Layer {
            weights: weights.as_chunks().0.as_chunks().0.to_vec(),
            biases: biases.as_chunks().0.as_chunks().0.to_vec(),
        })
    }

    fn numbers<T, const N: usize>(
        &mut self,
        count: usize,
        from: fn([u8; N]) -> T,
    ) -> Option<Vec<T>> {
        let bytes = self.rest.split_off(..count * N)?;
        Some(bytes.as_chunks().0.iter().copied().map(from).collect())
    }
}
