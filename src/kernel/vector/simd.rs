//! What the vector kernel asks of an instruction set.

use std::marker::PhantomData;

use crate::kernel::rows::MAX_ROW_LEN;

/// The bytes in a *part* of a vector. Loads, shuffles and lookups work a part at a time.
pub(super) const PART: usize = 16;

/// Operations on vectors of bytes. A value of the type is proof that the processor has them.
pub(in crate::kernel) trait Simd: Copy {
    /// A multiple of [`PART`].
    const LANES: usize;
    type Bytes: Copy;
    /// A truth value for each lane.
    type Mask: Copy;
    /// The lanes as plain bytes.
    type Array: AsRef<[u8]> + AsMut<[u8]>;

    /// Calls `work` with the instruction set enabled. Mark the closure `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// Part `p` is the 16 bytes at the start of row `16 * p + ROW`, where `ROW` is below 16.
    fn load<const ROW: usize>(self, rows: Window<'_, Self>) -> Self::Bytes;
    fn to_array(self, a: Self::Bytes) -> Self::Array;
    fn to_vector(self, a: Self::Array) -> Self::Bytes;

    fn splat(self, byte: u8) -> Self::Bytes;
    /// The same 16 bytes in every part.
    fn table(self, bytes: [u8; PART]) -> Self::Bytes;
    /// `table[index]`, or 0 where the index is 16 or more.
    fn lookup(self, table: Self::Bytes, index: Self::Bytes) -> Self::Bytes;
    /// Alternates `WIDTH`-byte elements of `a` and `b`: the low halves of each part, then the high.
    fn interleave<const WIDTH: usize>(self, a: Self::Bytes, b: Self::Bytes) -> [Self::Bytes; 2];

    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn sub(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn saturating_add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn saturating_sub(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn or(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    fn equal(self, a: Self::Bytes, b: Self::Bytes) -> Self::Mask;
    /// Compares signed bytes.
    fn greater(self, a: Self::Bytes, b: Self::Bytes) -> Self::Mask;
    /// Where `a & b` is 0.
    fn disjoint(self, a: Self::Bytes, b: Self::Bytes) -> Self::Mask;
    fn either(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn both(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn any(self, mask: Self::Mask) -> bool;
    /// The number of lanes before the first false one.
    fn leading_true(self, mask: Self::Mask) -> usize;

    /// `a` where the mask is true, and `b` elsewhere.
    fn select(self, mask: Self::Mask, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// `a` where the mask is true, and 0 elsewhere.
    fn keep(self, mask: Self::Mask, a: Self::Bytes) -> Self::Bytes;

    #[inline(always)]
    fn is_zero(self, a: Self::Bytes) -> Self::Mask {
        self.equal(a, self.splat(0))
    }

    /// Adds `amount` where the mask is true. A sum that does not fit a byte may be anything.
    #[inline(always)]
    fn add_where(self, mask: Self::Mask, a: Self::Bytes, amount: u8) -> Self::Bytes {
        self.add(a, self.keep(mask, self.splat(amount)))
    }

    /// Subtracts 1 where the mask is true. From 0, that may give anything.
    #[inline(always)]
    fn decrement_where(self, mask: Self::Mask, a: Self::Bytes) -> Self::Bytes {
        self.add(a, self.keep(mask, self.splat(u8::MAX)))
    }

    /// The vector that `bytes` begin with.
    #[inline(always)]
    fn read(self, bytes: &[u8]) -> Self::Bytes {
        let mut array = self.to_array(self.splat(0));
        array.as_mut().copy_from_slice(&bytes[..Self::LANES]);
        self.to_vector(array)
    }

    /// Makes `bytes` begin with `a`.
    #[inline(always)]
    fn write(self, a: Self::Bytes, bytes: &mut [u8]) {
        bytes[..Self::LANES].copy_from_slice(self.to_array(a).as_ref());
    }
}

/// Rows in memory, with 16 bytes to read at the start of one for each lane of `S`.
#[derive(Clone, Copy)]
pub(in crate::kernel) struct Window<'a, S> {
    bytes: &'a [u8],
    stride: usize,
    lanes: PhantomData<S>,
}

impl<'a, S: Simd> Window<'a, S> {
    #[inline(always)]
    pub(super) fn new(bytes: &'a [u8], stride: usize) -> Self {
        assert!(stride <= MAX_ROW_LEN && (S::LANES - 1) * stride + PART <= bytes.len());
        Self {
            bytes,
            stride,
            lanes: PhantomData,
        }
    }

    /// The address of 16 readable bytes: the start of row `16 * part + row`.
    #[inline(always)]
    pub(in crate::kernel) fn address(self, part: usize, row: usize) -> *const u8 {
        assert!(PART * part + row < S::LANES);
        let row_in_first_part = self.bytes.as_ptr().wrapping_add(row * self.stride);
        row_in_first_part.wrapping_add(PART * part * self.stride)
    }
}

/// Defines methods of [`Simd`] whose bodies are intrinsics that need nothing but the processor.
macro_rules! operations {
    ($(fn $name:ident $(<const $n:ident: usize>)? ($($arg:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name $(<const $n: usize>)? (self, $($arg: $type),*) -> $result {
            // SAFETY: `self` exists only if the processor has the instructions, and the body
            // works on values alone: it reads and writes no memory.
            unsafe { $body }
        }
    )*};
}
pub(in crate::kernel) use operations;
