//! AVX2: 32 queries at a time.

#![allow(unsafe_code, reason = "a vector kernel")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{Simd, Window, operations};

/// Proof that the processor has these instructions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

impl Simd for Avx2 {
    const LANES: usize = 32;
    type Bytes = __m256i;
    type Mask = __m256i;
    type Array = [u8; 32];

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<const ROW: usize>(self, rows: Window<'_, Self>) -> __m256i {
        // SAFETY: `self` proves the instructions, and a window that each of its addresses has 16
        // bytes to read. These loads need no alignment.
        unsafe { _mm256_loadu2_m128i(rows.address(1, ROW).cast(), rows.address(0, ROW).cast()) }
    }

    operations! {
        fn to_array(a: __m256i) -> [u8; 32] { transmute::<__m256i, [u8; 32]>(a) }
        fn to_vector(a: [u8; 32]) -> __m256i { transmute::<[u8; 32], __m256i>(a) }
        fn splat(byte: u8) -> __m256i { _mm256_set1_epi8(byte as i8) }
        fn table(bytes: [u8; 16]) -> __m256i {
            _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(bytes))
        }
        fn lookup(table: __m256i, index: __m256i) -> __m256i {
            // The shuffle gives 0 where the top bit is set, which the addition does from 16 up.
            _mm256_shuffle_epi8(table, _mm256_adds_epu8(index, _mm256_set1_epi8(0x70)))
        }
        fn interleave<const WIDTH: usize>(a: __m256i, b: __m256i) -> [__m256i; 2] {
            match WIDTH {
                1 => [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)],
                2 => [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)],
                4 => [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)],
                _ => [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)],
            }
        }
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi8(a, b) }
        fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi8(a, b) }
        fn saturating_add(a: __m256i, b: __m256i) -> __m256i { _mm256_adds_epu8(a, b) }
        fn saturating_sub(a: __m256i, b: __m256i) -> __m256i { _mm256_subs_epu8(a, b) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn equal(a: __m256i, b: __m256i) -> __m256i { _mm256_cmpeq_epi8(a, b) }
        fn greater(a: __m256i, b: __m256i) -> __m256i { _mm256_cmpgt_epi8(a, b) }
        fn disjoint(a: __m256i, b: __m256i) -> __m256i {
            _mm256_cmpeq_epi8(_mm256_and_si256(a, b), _mm256_setzero_si256())
        }
        fn either(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn both(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn any(mask: __m256i) -> bool { _mm256_movemask_epi8(mask) != 0 }
        fn leading_true(mask: __m256i) -> usize {
            _mm256_movemask_epi8(mask).trailing_ones() as usize
        }
        fn select(mask: __m256i, a: __m256i, b: __m256i) -> __m256i {
            _mm256_blendv_epi8(b, a, mask)
        }
        fn keep(mask: __m256i, a: __m256i) -> __m256i { _mm256_and_si256(mask, a) }
    }
}
