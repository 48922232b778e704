//! The network's sparse first layer, forwards and backwards, for PyTorch to call through
//! `sparse.py`. Fused like this it never writes out a hundred activations a position, which is
//! what makes training practical on two cores.
//!
//! Its unmangled names are safe: it is a library of its own, and only `sparse.py` looks them up.

mod samples;
#[path = "../lab/shard.rs"]
mod shard;

use std::ffi::{CStr, c_char};
use std::slice::{from_raw_parts, from_raw_parts_mut};

use samples::{Sample, Sampler};
use wuziqi::engine::board::{Features, Tables};
use wuziqi::rules::Rule;

const MAX_ACTIVATION: f32 = 127.0 / 32.0;
/// The most moves in a position, and so the width of a row of ratings.
const MAX_MOVES: usize = 256;

pub struct Data {
    features: Features,
    sampler: Sampler,
    samples: Vec<Sample>,
}

/// `features` is their number in a file of weights.
#[unsafe(no_mangle)]
pub extern "C" fn new_data(features: u8) -> Box<Data> {
    let features = Features::ALL[usize::from(features)];
    Box::new(Data { features, sampler: Sampler::new(features), samples: Vec::new() })
}

/// Returns the number of samples so far, or -1 if the shard cannot be read.
///
/// # Safety
///
/// `path` must end in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn add_shard(data: &mut Data, path: *const c_char) -> isize {
    // SAFETY: the caller ends it in a zero byte.
    let path = unsafe { CStr::from_ptr(path) };
    let mut add = || {
        let text = std::fs::read_to_string(path.to_str().ok()?).ok()?;
        for line in text.lines() {
            data.sampler.add(&shard::Record::parse(line)?, &mut data.samples);
        }
        Some(data.samples.len() as isize)
    };
    add().unwrap_or(-1)
}

/// For each sample: its chance, and 1 if White is to move.
///
/// # Safety
///
/// `out` must have a row for each sample.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labels(data: &Data, out: *mut [f32; 2]) {
    // SAFETY: the caller gives a row for each sample.
    let out = unsafe { from_raw_parts_mut(out, data.samples.len()) };
    for (out, sample) in out.iter_mut().zip(&data.samples) {
        *out = [sample.chance, sample.white_to_move.into()];
    }
}

/// The number of shapes or half lines. A feature is a pair of them.
#[unsafe(no_mangle)]
pub extern "C" fn count_parts(data: &Data) -> usize {
    data.features.parts()
}

/// For each feature: the one with the colours exchanged, its pair of shapes, and for a line the
/// code of its second half.
///
/// # Safety
///
/// `out` must have a row for each feature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn describe_features(data: &Data, out: *mut [i64; 3]) {
    // SAFETY: the caller gives a row for each feature.
    let out = unsafe { from_raw_parts_mut(out, data.features.count()) };
    let rule = if data.features == Features::LongLines { Rule::Caro } else { Rule::Freestyle };
    let (tables, halves) = (Tables::new(5, rule, Features::Shapes), data.features.halves());
    for (feature, swapped) in data.features.swapped().into_iter().enumerate() {
        let (before, after) = (halves[feature / halves.len()], halves[feature % halves.len()]);
        let is_line = data.features != Features::Shapes;
        let shapes = if is_line { tables.shapes(before, after).into() } else { feature };
        out[feature] = [swapped, shapes, after].map(|number| number as i64);
    }
}

/// One pass over a batch. Going forwards it fills in the outputs; going backwards they hold
/// gradients, and it adds to the inputs' gradients.
#[repr(C)]
pub struct Pass<'a> {
    data: &'a Data,
    indices: *const i64,
    size: usize,
    channels: usize,
    table: *const f32,
    /// Null when going forwards.
    table_gradient: *mut f32,
    /// The policy's weights for each position; null when pooling.
    wanted: *const f32,
    wanted_gradient: *mut f32,
    /// The pools, or the moves' ratings.
    output: *mut f32,
}

/// # Safety
///
/// The buffers must be contiguous and apart. The table and its gradient have `channels` numbers for
/// each feature. For each of the `size` indices, `wanted` and its gradient have `channels` numbers,
/// and `output` has that many when pooling, or else `MAX_MOVES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn run(pass: &Pass) {
    let run = match pass.channels {
        32 => Pass::run::<32>,
        64 => Pass::run::<64>,
        128 => Pass::run::<128>,
        channels => panic!("there is no layer of {channels} channels"),
    };
    // SAFETY: `N` is the number of channels, and the caller vouches for the buffers.
    unsafe { run(pass) }
}

impl Pass<'_> {
    unsafe fn run<const N: usize>(&self) {
        let rows = self.data.features.count();
        // SAFETY: the table has `N` numbers for each feature.
        let table: &[[f32; N]] = unsafe { from_raw_parts(self.table.cast(), rows) };
        let backwards = !self.table_gradient.is_null();
        let gradient: &mut [[f32; N]] = if backwards {
            // SAFETY: the gradient has the table's shape, and nothing else points into it.
            unsafe { from_raw_parts_mut(self.table_gradient.cast(), rows) }
        } else {
            &mut []
        };
        // SAFETY: there are `size` indices.
        let indices = unsafe { from_raw_parts(self.indices, self.size) };
        for (row, &index) in indices.iter().enumerate() {
            let sample = &self.data.samples[index as usize];
            if self.wanted.is_null() {
                // SAFETY: when pooling, the output has `N` numbers for each index.
                let pool: &mut [f32; N] = unsafe { &mut *self.output.add(row * N).cast() };
                let mut total = *pool;
                for point in &sample.points {
                    let sums = sums(table, point);
                    if backwards {
                        spread(gradient, point, &sums, &total, 1.0);
                    } else {
                        (0..N).for_each(|channel| total[channel] += clip(sums[channel]));
                    }
                }
                *pool = total;
                continue;
            }
            // SAFETY: it is not null, so it has `N` numbers for each index.
            let wanted: [f32; N] = unsafe { *self.wanted.add(row * N).cast() };
            // SAFETY: when rating, the output has `MAX_MOVES` numbers for each index.
            let ratings =
                unsafe { from_raw_parts_mut(self.output.add(row * MAX_MOVES), MAX_MOVES) };
            let mut wanted_gradient = [0.0; N];
            for (point, rating) in sample.points[..sample.moves].iter().zip(ratings) {
                let sums = sums(table, point);
                if backwards {
                    spread(gradient, point, &sums, &wanted, *rating);
                    (0..N).for_each(|channel| {
                        wanted_gradient[channel] += *rating * clip(sums[channel])
                    });
                } else {
                    let mut lanes = [0.0; 16];
                    for (sums, wanted) in
                        sums.as_chunks::<16>().0.iter().zip(wanted.as_chunks::<16>().0)
                    {
                        (0..16).for_each(|lane| lanes[lane] += clip(sums[lane]) * wanted[lane]);
                    }
                    *rating = lanes.into_iter().sum();
                }
            }
            if backwards {
                // SAFETY: going backwards, it has the shape of `wanted`.
                unsafe { *self.wanted_gradient.add(row * N).cast() = wanted_gradient };
            }
        }
    }
}

#[inline(always)]
fn clip(sum: f32) -> f32 {
    cap(if sum > 0.0 { sum } else { 0.0 })
}

/// Unlike `f32::min`, this is one vector instruction.
#[inline(always)]
fn cap(sum: f32) -> f32 {
    if sum < MAX_ACTIVATION { sum } else { MAX_ACTIVATION }
}

#[inline(always)]
fn sums<const N: usize>(table: &[[f32; N]], point: &[u16; 4]) -> [f32; N] {
    let [a, b, c, d] = [0, 2, 1, 3].map(|line| &table[usize::from(point[line])]);
    let mut sums = [0.0; N];
    // The engine adds the lines in pairs, in bytes that saturate.
    for channel in 0..N {
        sums[channel] = cap(a[channel] + b[channel]) + cap(c[channel] + d[channel]);
    }
    sums
}

/// Hands a point's gradient back to its four lines, through the channels that were not clipped.
#[inline(always)]
fn spread<const N: usize>(
    table: &mut [[f32; N]],
    point: &[u16; 4],
    sums: &[f32; N],
    gradient: &[f32; N],
    scale: f32,
) {
    let mut passed = [0.0; N];
    for channel in 0..N {
        let open = (sums[channel] > 0.0) & (sums[channel] < MAX_ACTIVATION);
        passed[channel] = if open { gradient[channel] * scale } else { 0.0 };
    }
    for &feature in point {
        let row = &mut table[usize::from(feature)];
        (0..N).for_each(|channel| row[channel] += passed[channel]);
    }
}
