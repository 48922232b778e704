//! Sixteen 16-bit lanes, three ways. All arithmetic wraps, so the three agree to the bit.

pub const LANES: usize = 16;

pub trait Lanes: Copy {
    /// Eight 32-bit lanes.
    type Sums: Copy;

    fn load(values: &[i16; LANES]) -> Self;
    fn widen(values: &[i8; LANES]) -> Self;
    fn store(self) -> [i16; LANES];
    /// Two values, repeated.
    fn repeat(pair: [i16; 2]) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn clamp_to(self, ceiling: i16) -> Self;
    fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums;
    fn store_sums(sums: Self::Sums) -> [i32; LANES / 2];
    /// Multiplies lane by lane, and adds each pair of products to a sum.
    fn dot(self, other: Self, sums: Self::Sums) -> Self::Sums;
}

#[derive(Clone, Copy)]
pub struct Plain([i16; LANES]);

impl Lanes for Plain {
    type Sums = [i32; LANES / 2];

    fn load(values: &[i16; LANES]) -> Self {
        Self(*values)
    }
    fn widen(values: &[i8; LANES]) -> Self {
        Self(values.map(i16::from))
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
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }
    fn clamp_to(self, ceiling: i16) -> Self {
        Self(self.0.map(|value| value.clamp(0, ceiling)))
    }
    fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums {
        *values
    }
    fn store_sums(sums: Self::Sums) -> [i32; LANES / 2] {
        sums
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
    //! SAFETY: `Vector` is used only by `kernels::vector`, which is entered only once AVX2 has
    //! been detected. Each transmute is between plain data of one size.

    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{LANES, Lanes};

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
    }

    #[derive(Clone, Copy)]
    pub struct Vector(__m256i);

    impl Lanes for Vector {
        type Sums = __m256i;

        #[inline(always)]
        fn load(values: &[i16; LANES]) -> Self {
            Self(unsafe { _mm256_loadu_si256(values.as_ptr().cast()) })
        }
        #[inline(always)]
        fn widen(values: &[i8; LANES]) -> Self {
            Self(unsafe { _mm256_cvtepi8_epi16(_mm_loadu_si128(values.as_ptr().cast())) })
        }
        #[inline(always)]
        fn store(self) -> [i16; LANES] {
            unsafe { transmute(self.0) }
        }
        #[inline(always)]
        fn repeat(pair: [i16; 2]) -> Self {
            Self(unsafe { _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair)) })
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi16(self.0, other.0) })
        }
        #[inline(always)]
        fn sub(self, other: Self) -> Self {
            Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
        }
        #[inline(always)]
        fn clamp_to(self, ceiling: i16) -> Self {
            let floored = unsafe { _mm256_max_epi16(self.0, _mm256_setzero_si256()) };
            Self(unsafe { _mm256_min_epi16(floored, _mm256_set1_epi16(ceiling)) })
        }
        #[inline(always)]
        fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums {
            unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
        }
        #[inline(always)]
        fn store_sums(sums: Self::Sums) -> [i32; LANES / 2] {
            unsafe { transmute(sums) }
        }
        #[inline(always)]
        fn dot(self, other: Self, sums: Self::Sums) -> Self::Sums {
            unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(self.0, other.0)) }
        }
    }
}

#[cfg(target_arch = "wasm32")]
pub mod vector {
    //! SAFETY: each load reads inside the array it is given, and each transmute is between plain
    //! data of one size.

    use std::arch::wasm32::*;
    use std::mem::transmute;

    use super::{LANES, Lanes};

    /// A runtime without SIMD would have refused the whole module.
    pub fn is_available() -> bool {
        true
    }

    #[derive(Clone, Copy)]
    pub struct Vector([v128; 2]);

    impl Lanes for Vector {
        type Sums = [v128; 2];

        #[inline(always)]
        fn load(values: &[i16; LANES]) -> Self {
            Self([0, 8].map(|lane| unsafe { v128_load(values.as_ptr().add(lane).cast()) }))
        }
        #[inline(always)]
        fn widen(values: &[i8; LANES]) -> Self {
            let start = values.as_ptr();
            Self(unsafe { [i16x8_load_extend_i8x8(start), i16x8_load_extend_i8x8(start.add(8))] })
        }
        #[inline(always)]
        fn store(self) -> [i16; LANES] {
            unsafe { transmute(self.0) }
        }
        #[inline(always)]
        fn repeat(pair: [i16; 2]) -> Self {
            Self([i32x4_splat(unsafe { transmute::<[i16; 2], i32>(pair) }); 2])
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self([i16x8_add(self.0[0], other.0[0]), i16x8_add(self.0[1], other.0[1])])
        }
        #[inline(always)]
        fn sub(self, other: Self) -> Self {
            Self([i16x8_sub(self.0[0], other.0[0]), i16x8_sub(self.0[1], other.0[1])])
        }
        #[inline(always)]
        fn clamp_to(self, ceiling: i16) -> Self {
            let (floor, ceiling) = (i16x8_splat(0), i16x8_splat(ceiling));
            Self([
                i16x8_min(i16x8_max(self.0[0], floor), ceiling),
                i16x8_min(i16x8_max(self.0[1], floor), ceiling),
            ])
        }
        #[inline(always)]
        fn load_sums(values: &[i32; LANES / 2]) -> Self::Sums {
            [0, 4].map(|lane| unsafe { v128_load(values.as_ptr().add(lane).cast()) })
        }
        #[inline(always)]
        fn store_sums(sums: Self::Sums) -> [i32; LANES / 2] {
            unsafe { transmute(sums) }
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
