//! AVX-512, with its byte instructions: 64 queries at a time.

#![allow(unsafe_code, reason = "a vector kernel")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{Simd, Window, operations};

/// Proof that the processor has these instructions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw"))
            .then_some(Self(()))
    }
}

impl Simd for Avx512 {
    const LANES: usize = 64;
    type Bytes = __m512i;
    type Mask = __mmask64;
    type Array = [u8; 64];

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<const ROW: usize>(self, rows: Window<'_, Self>) -> __m512i {
        // SAFETY: `self` proves the instructions, and a window that each of its addresses has 16
        // bytes to read. These loads need no alignment.
        unsafe {
            let first = _mm512_castsi128_si512(_mm_loadu_si128(rows.address(0, ROW).cast()));
            let two = _mm512_inserti32x4::<1>(first, _mm_loadu_si128(rows.address(1, ROW).cast()));
            let three = _mm512_inserti32x4::<2>(two, _mm_loadu_si128(rows.address(2, ROW).cast()));
            _mm512_inserti32x4::<3>(three, _mm_loadu_si128(rows.address(3, ROW).cast()))
        }
    }

    #[inline(always)]
    fn either(self, a: __mmask64, b: __mmask64) -> __mmask64 {
        a | b
    }

    #[inline(always)]
    fn both(self, a: __mmask64, b: __mmask64) -> __mmask64 {
        a & b
    }

    #[inline(always)]
    fn any(self, mask: __mmask64) -> bool {
        mask != 0
    }

    #[inline(always)]
    fn leading_true(self, mask: __mmask64) -> usize {
        mask.trailing_ones() as usize
    }

    operations! {
        fn to_array(a: __m512i) -> [u8; 64] { transmute::<__m512i, [u8; 64]>(a) }
        fn to_vector(a: [u8; 64]) -> __m512i { transmute::<[u8; 64], __m512i>(a) }
        fn splat(byte: u8) -> __m512i { _mm512_set1_epi8(byte as i8) }
        fn table(bytes: [u8; 16]) -> __m512i {
            _mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(bytes))
        }
        fn lookup(table: __m512i, index: __m512i) -> __m512i {
            // The shuffle gives 0 where the top bit is set, which the addition does from 16 up.
            _mm512_shuffle_epi8(table, _mm512_adds_epu8(index, _mm512_set1_epi8(0x70)))
        }
        fn interleave<const WIDTH: usize>(a: __m512i, b: __m512i) -> [__m512i; 2] {
            match WIDTH {
                1 => [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)],
                2 => [_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b)],
                4 => [_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b)],
                _ => [_mm512_unpacklo_epi64(a, b), _mm512_unpackhi_epi64(a, b)],
            }
        }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi8(a, b) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi8(a, b) }
        fn saturating_add(a: __m512i, b: __m512i) -> __m512i { _mm512_adds_epu8(a, b) }
        fn saturating_sub(a: __m512i, b: __m512i) -> __m512i { _mm512_subs_epu8(a, b) }
        // One masked instruction each. Without saturation, the compiler makes two of them.
        fn add_where(mask: __mmask64, a: __m512i, amount: u8) -> __m512i {
            _mm512_mask_adds_epu8(a, mask, a, _mm512_set1_epi8(amount as i8))
        }
        fn decrement_where(mask: __mmask64, a: __m512i) -> __m512i {
            _mm512_mask_subs_epu8(a, mask, a, _mm512_set1_epi8(1))
        }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn equal(a: __m512i, b: __m512i) -> __mmask64 { _mm512_cmpeq_epi8_mask(a, b) }
        fn greater(a: __m512i, b: __m512i) -> __mmask64 { _mm512_cmpgt_epi8_mask(a, b) }
        fn disjoint(a: __m512i, b: __m512i) -> __mmask64 { _mm512_testn_epi8_mask(a, b) }
        fn select(mask: __mmask64, a: __m512i, b: __m512i) -> __m512i {
            _mm512_mask_blend_epi8(mask, b, a)
        }
        fn keep(mask: __mmask64, a: __m512i) -> __m512i { _mm512_maskz_mov_epi8(mask, a) }
    }
}
