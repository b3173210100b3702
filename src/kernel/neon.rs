//! NEON: 16 queries at a time.

#![allow(unsafe_code, reason = "a vector kernel")]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::vector::{Simd, Window, operations};

/// Proof that the processor has these instructions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Simd for Neon {
    const LANES: usize = 16;
    type Bytes = uint8x16_t;
    type Mask = uint8x16_t;
    type Array = [u8; 16];

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "neon")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load<const ROW: usize>(self, rows: Window<'_, Self>) -> uint8x16_t {
        // SAFETY: `self` proves the instructions, and a window that each of its addresses has 16
        // bytes to read. These loads need no alignment.
        unsafe { vld1q_u8(rows.address(0, ROW)) }
    }

    operations! {
        fn to_array(a: uint8x16_t) -> [u8; 16] { transmute::<uint8x16_t, [u8; 16]>(a) }
        fn to_vector(a: [u8; 16]) -> uint8x16_t { transmute::<[u8; 16], uint8x16_t>(a) }
        fn splat(byte: u8) -> uint8x16_t { vdupq_n_u8(byte) }
        fn table(bytes: [u8; 16]) -> uint8x16_t { transmute::<[u8; 16], uint8x16_t>(bytes) }
        fn lookup(table: uint8x16_t, index: uint8x16_t) -> uint8x16_t { vqtbl1q_u8(table, index) }
        fn interleave<const WIDTH: usize>(a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
            match WIDTH {
                1 => [vzip1q_u8(a, b), vzip2q_u8(a, b)],
                2 => {
                    let (a, b) = (vreinterpretq_u16_u8(a), vreinterpretq_u16_u8(b));
                    [vreinterpretq_u8_u16(vzip1q_u16(a, b)), vreinterpretq_u8_u16(vzip2q_u16(a, b))]
                }
                4 => {
                    let (a, b) = (vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b));
                    [vreinterpretq_u8_u32(vzip1q_u32(a, b)), vreinterpretq_u8_u32(vzip2q_u32(a, b))]
                }
                _ => {
                    let (a, b) = (vreinterpretq_u64_u8(a), vreinterpretq_u64_u8(b));
                    [vreinterpretq_u8_u64(vzip1q_u64(a, b)), vreinterpretq_u8_u64(vzip2q_u64(a, b))]
                }
            }
        }
        fn add(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vaddq_u8(a, b) }
        fn sub(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vsubq_u8(a, b) }
        fn saturating_add(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vqaddq_u8(a, b) }
        fn saturating_sub(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vqsubq_u8(a, b) }
        fn or(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vorrq_u8(a, b) }
        fn and(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vandq_u8(a, b) }
        fn equal(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vceqq_u8(a, b) }
        fn greater(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vcgtq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b))
        }
        fn disjoint(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vceqzq_u8(vandq_u8(a, b)) }
        fn either(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vorrq_u8(a, b) }
        fn both(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vandq_u8(a, b) }
        fn any(mask: uint8x16_t) -> bool { vmaxvq_u8(mask) != 0 }
        fn leading_true(mask: uint8x16_t) -> usize {
            // There is no instruction for a bit a lane, but narrowing gives a nibble each.
            let nibbles = vshrn_n_u16::<4>(vreinterpretq_u16_u8(mask));
            vget_lane_u64::<0>(vreinterpret_u64_u8(nibbles)).trailing_ones() as usize / 4
        }
        fn select(mask: uint8x16_t, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vbslq_u8(mask, a, b)
        }
        fn keep(mask: uint8x16_t, a: uint8x16_t) -> uint8x16_t { vandq_u8(mask, a) }
    }
}
