//! A 256-bit vector, three ways: plain, AVX2 and wasm SIMD. They agree to the bit.

/// The 16-bit lanes in a vector.
pub const LANES: usize = 16;
/// A layer's weights count 1.0 as 1024.
pub const WEIGHT_BITS: i32 = 10;

/// Sixteen 16-bit lanes, whose arithmetic wraps.
pub trait Lanes: Copy {
    /// Thirty-two 8-bit lanes.
    type Bytes: Copy;
    /// Eight 32-bit lanes.
    type Sums: Copy;

    fn load_bytes(values: &[i8; 2 * LANES]) -> Self::Bytes;
    fn add_saturating(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn sub_bytes(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn at_least_zero(bytes: Self::Bytes) -> Self::Bytes;
    fn widen(bytes: Self::Bytes) -> [Self; 2];

    fn load(values: &[i16; LANES]) -> Self;
    fn store(self) -> [i16; LANES];
    /// Two values, repeated.
    fn repeat(pair: [i16; 2]) -> Self;
    fn add(self, other: Self) -> Self;

    fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums;
    fn total(sums: Self::Sums) -> i32;
    /// Drops each sum's lowest `WEIGHT_BITS`, and keeps it from `floor` to `ceiling`.
    fn narrow(sums: [Self::Sums; 2], floor: i16, ceiling: i16) -> Self;
    /// Multiplies lane by lane, and adds each pair of products to a sum.
    fn dot(self, other: Self, sums: Self::Sums) -> Self::Sums;
}

#[derive(Clone, Copy)]
pub struct Plain([i16; LANES]);

impl Lanes for Plain {
    type Bytes = [i8; 2 * LANES];
    type Sums = [i32; LANES / 2];

    fn load_bytes(values: &[i8; 2 * LANES]) -> Self::Bytes {
        *values
    }
    fn add_saturating(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        std::array::from_fn(|lane| a[lane].saturating_add(b[lane]))
    }
    fn sub_bytes(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        std::array::from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }
    fn at_least_zero(bytes: Self::Bytes) -> Self::Bytes {
        bytes.map(|byte| byte.max(0))
    }
    fn widen(bytes: Self::Bytes) -> [Self; 2] {
        [0, LANES].map(|first| Self(std::array::from_fn(|lane| bytes[first + lane].into())))
    }
    fn load(values: &[i16; LANES]) -> Self {
        Self(*values)
    }
    fn store(self) -> [i16; LANES] {
        self.0
    }
    fn repeat(pair: [i16; 2]) -> Self {
        Self(std::array::from_fn(|lane| pair[lane % 2]))
    }
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }
    fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums {
        *values
    }
    fn total(sums: Self::Sums) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
    fn narrow(sums: [Self::Sums; 2], floor: i16, ceiling: i16) -> Self {
        let narrow = |sum: i32| (sum >> WEIGHT_BITS).clamp(floor.into(), ceiling.into()) as i16;
        Self(std::array::from_fn(|lane| narrow(sums.as_flattened()[lane])))
    }
    fn dot(self, other: Self, sums: Self::Sums) -> Self::Sums {
        let product = |lane: usize| i32::from(self.0[lane]) * i32::from(other.0[lane]);
        std::array::from_fn(|sum| {
            sums[sum].wrapping_add(product(2 * sum)).wrapping_add(product(2 * sum + 1))
        })
    }
}

#[cfg(target_arch = "x86_64")]
pub mod vector {
    //! `Vector` is used only by `kernels::vector`, which is entered only once AVX2 has been detected.

    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{LANES, Lanes, Plain, WEIGHT_BITS};

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
    }

    #[derive(Clone, Copy)]
    pub struct Vector(__m256i);

    impl Lanes for Vector {
        type Bytes = __m256i;
        type Sums = __m256i;

        #[inline(always)]
        fn load_bytes(values: &[i8; 2 * LANES]) -> Self::Bytes {
            // SAFETY: AVX2 was detected. The array has 32 bytes, and this load needs no alignment.
            unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
        }
        #[inline(always)]
        fn add_saturating(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
            // SAFETY: AVX2 was detected.
            unsafe { _mm256_adds_epi8(a, b) }
        }
        #[inline(always)]
        fn sub_bytes(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
            // SAFETY: AVX2 was detected.
            unsafe { _mm256_sub_epi8(a, b) }
        }
        #[inline(always)]
        fn at_least_zero(bytes: Self::Bytes) -> Self::Bytes {
            // SAFETY: AVX2 was detected.
            unsafe { _mm256_max_epi8(bytes, _mm256_setzero_si256()) }
        }
        #[inline(always)]
        fn widen(bytes: Self::Bytes) -> [Self; 2] {
            // SAFETY: AVX2 was detected.
            unsafe {
                let (low, high) =
                    (_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
                [Self(_mm256_cvtepi8_epi16(low)), Self(_mm256_cvtepi8_epi16(high))]
            }
        }
        #[inline(always)]
        fn load(values: &[i16; LANES]) -> Self {
            // SAFETY: AVX2 was detected. The array has 32 bytes, and this load needs no alignment.
            Self(unsafe { _mm256_loadu_si256(values.as_ptr().cast()) })
        }
        #[inline(always)]
        fn store(self) -> [i16; LANES] {
            // SAFETY: both types are plain integers of the same size in all.
            unsafe { transmute(self.0) }
        }
        #[inline(always)]
        fn repeat(pair: [i16; 2]) -> Self {
            // SAFETY: AVX2 was detected, and both types are four bytes of plain integers.
            Self(unsafe { _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair)) })
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            // SAFETY: AVX2 was detected.
            Self(unsafe { _mm256_add_epi16(self.0, other.0) })
        }
        #[inline(always)]
        fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums {
            // SAFETY: AVX2 was detected. The array has 32 bytes, and this load needs no alignment.
            unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
        }
        #[inline(always)]
        fn total(sums: Self::Sums) -> i32 {
            // SAFETY: both types are plain integers of the same size in all.
            Plain::total(unsafe { transmute::<__m256i, [i32; LANES / 2]>(sums) })
        }
        #[inline(always)]
        fn narrow([a, b]: [Self::Sums; 2], floor: i16, ceiling: i16) -> Self {
            // SAFETY: AVX2 was detected.
            unsafe {
                let (a, b) = (_mm256_srai_epi32(a, WEIGHT_BITS), _mm256_srai_epi32(b, WEIGHT_BITS));
                // Packing interleaves the quarters.
                let packed = _mm256_permute4x64_epi64(_mm256_packs_epi32(a, b), 0b11_01_10_00);
                let raised = _mm256_max_epi16(packed, _mm256_set1_epi16(floor));
                Self(_mm256_min_epi16(raised, _mm256_set1_epi16(ceiling)))
            }
        }
        #[inline(always)]
        fn dot(self, other: Self, sums: Self::Sums) -> Self::Sums {
            // SAFETY: AVX2 was detected.
            unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(self.0, other.0)) }
        }
    }
}

#[cfg(target_arch = "wasm32")]
pub mod vector {
    use std::arch::wasm32::*;
    use std::mem::transmute;

    use super::{LANES, Lanes, WEIGHT_BITS};

    /// A runtime without SIMD would have refused the whole module.
    pub fn is_available() -> bool {
        true
    }

    #[derive(Clone, Copy)]
    pub struct Vector([v128; 2]);

    #[inline(always)]
    fn load<T, const N: usize>(values: &[T; N]) -> [v128; 2] {
        const { assert!(size_of::<[T; N]>() == 32) };
        let start: *const v128 = values.as_ptr().cast();
        // SAFETY: the array has 32 bytes, and wasm's loads need no alignment.
        unsafe { [v128_load(start), v128_load(start.add(1))] }
    }

    impl Lanes for Vector {
        type Bytes = [v128; 2];
        type Sums = [v128; 2];

        #[inline(always)]
        fn load_bytes(values: &[i8; 2 * LANES]) -> Self::Bytes {
            load(values)
        }
        #[inline(always)]
        fn add_saturating(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
            [i8x16_add_sat(a[0], b[0]), i8x16_add_sat(a[1], b[1])]
        }
        #[inline(always)]
        fn sub_bytes(a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
            [i8x16_sub(a[0], b[0]), i8x16_sub(a[1], b[1])]
        }
        #[inline(always)]
        fn at_least_zero([a, b]: Self::Bytes) -> Self::Bytes {
            [i8x16_max(a, i8x16_splat(0)), i8x16_max(b, i8x16_splat(0))]
        }
        #[inline(always)]
        fn widen([a, b]: Self::Bytes) -> [Self; 2] {
            [
                Self([i16x8_extend_low_i8x16(a), i16x8_extend_high_i8x16(a)]),
                Self([i16x8_extend_low_i8x16(b), i16x8_extend_high_i8x16(b)]),
            ]
        }
        #[inline(always)]
        fn load(values: &[i16; LANES]) -> Self {
            Self(load(values))
        }
        #[inline(always)]
        fn store(self) -> [i16; LANES] {
            // SAFETY: both types are plain integers of the same size in all.
            unsafe { transmute(self.0) }
        }
        #[inline(always)]
        fn repeat(pair: [i16; 2]) -> Self {
            // SAFETY: both types are plain integers of the same size in all.
            Self([i32x4_splat(unsafe { transmute::<[i16; 2], i32>(pair) }); 2])
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self([i16x8_add(self.0[0], other.0[0]), i16x8_add(self.0[1], other.0[1])])
        }
        #[inline(always)]
        fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums {
            load(values)
        }
        #[inline(always)]
        fn narrow([a, b]: [Self::Sums; 2], floor: i16, ceiling: i16) -> Self {
            #[inline(always)]
            fn half([low, high]: [v128; 2], floor: i16, ceiling: i16) -> v128 {
                let bits = WEIGHT_BITS as u32;
                let packed = i16x8_narrow_i32x4(i32x4_shr(low, bits), i32x4_shr(high, bits));
                i16x8_min(i16x8_max(packed, i16x8_splat(floor)), i16x8_splat(ceiling))
            }
            Self([half(a, floor, ceiling), half(b, floor, ceiling)])
        }
        #[inline(always)]
        fn total([a, b]: Self::Sums) -> i32 {
            let four = i32x4_add(a, b);
            let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
            i32x4_extract_lane::<0>(i32x4_add(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
        }
        #[inline(always)]
        fn dot(self, other: Self, sums: Self::Sums) -> Self::Sums {
            [
                i32x4_add(sums[0], i32x4_dot_i16x8(self.0[0], other.0[0])),
                i32x4_add(sums[1], i32x4_dot_i16x8(self.0[1], other.0[1])),
            ]
        }
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
pub mod vector {
    pub use super::Plain as Vector;

    pub fn is_available() -> bool {
        false
    }
}
