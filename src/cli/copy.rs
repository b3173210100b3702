//! Copying short texts for row after row, where a call for each would take most of the time.

/// The size of a quick copy. Most fields are no longer.
pub const COPY: usize = 32;

/// Copies `len` bytes, or more if that makes it a copy of fixed size and not a call.
#[inline(always)]
pub fn copy_at_least(from: &[u8], to: &mut [u8], len: usize) {
    match (from.first_chunk::<COPY>(), to.first_chunk_mut()) {
        (Some(from), Some(to)) if len <= COPY => *to = *from,
        _ => copy_exactly(&from[..len], to),
    }
}

/// Apart, or the compiler would make one call of both copies.
#[inline(never)]
fn copy_exactly(from: &[u8], to: &mut [u8]) {
    to[..from.len()].copy_from_slice(from);
}
