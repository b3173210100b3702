//! The bytes of a table file, as `docs/format.md` describes them.

mod colours;
mod complete;
mod error;
mod groups;
mod kind;
mod pages;
mod preamble;

pub(crate) use colours::{ColourHeader, HOME_ROWS, Home, MAX_COLOURINGS};
pub(crate) use complete::Header;
pub(crate) use error::Defect;
pub use error::FormatError;
pub(crate) use groups::{Group, GroupHeader, GroupTable, MAX_GROUPS, MAX_SPLITS, Split};
pub use kind::{Recipe, TableKind};
pub(crate) use pages::{PAGE_LEN, Paging};
pub(crate) use preamble::{HEADER_LEN, KindCode, VERSION};

use bincode::config::{self, Config};

/// Without the limit, a damaged length would abort the process with a huge allocation.
fn encoding() -> impl Config {
    config::standard()
        .with_little_endian()
        .with_fixed_int_encoding()
        .with_limit::<HEADER_LEN>()
}

/// Writes `value` at the start of `bytes`.
fn encode(value: &impl serde::Serialize, bytes: &mut [u8]) {
    bincode::serde::encode_into_slice(value, bytes, encoding())
        .expect("every header fits in its page");
}

/// Reads a value from the start of `bytes`.
fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, _) = bincode::serde::decode_from_slice(bytes, encoding()).ok()?;
    Some(value)
}
