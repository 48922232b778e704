//! Tests sixteen bytes at once. The result has a bit for each whose four bits from `shift` on, which
//! is 0 or 4, are `least` or more.

#[cfg(target_arch = "wasm32")]
#[inline]
#[target_feature(enable = "simd128")]
pub fn sieve(bytes: &[u8; 16], shift: u32, least: u8) -> u32 {
    use std::arch::wasm32::*;
    // SAFETY: the array has 16 bytes, and wasm's loads need no alignment.
    let bytes = unsafe { v128_load(bytes.as_ptr().cast()) };
    let halves = v128_and(bytes, u8x16_splat(15 << shift));
    u8x16_bitmask(u8x16_ge(halves, u8x16_splat(least << shift))).into()
}

#[cfg(target_arch = "x86_64")]
#[inline]
pub fn sieve(bytes: &[u8; 16], shift: u32, least: u8) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: every x86-64 has SSE2. The array has 16 bytes, and this load needs no alignment.
    unsafe {
        let bytes = _mm_loadu_si128(bytes.as_ptr().cast());
        let halves = _mm_and_si128(bytes, _mm_set1_epi8((15u8 << shift) as i8));
        let raised = _mm_max_epu8(halves, _mm_set1_epi8((least << shift) as i8));
        _mm_movemask_epi8(_mm_cmpeq_epi8(raised, halves)) as u32
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
pub use plain as sieve;

#[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "wasm32"))))]
pub fn plain(bytes: &[u8; 16], shift: u32, least: u8) -> u32 {
    bytes.iter().rev().fold(0, |bits, byte| bits << 1 | u32::from(byte >> shift & 15 >= least))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_plain_version() {
        let mut random = fastrand::Rng::with_seed(1);
        for least in 0..16 {
            for shift in [0, 4] {
                let bytes = std::array::from_fn(|_| random.u8(..));
                assert_eq!(sieve(&bytes, shift, least), plain(&bytes, shift, least));
            }
        }
    }
}
