//! The first bytes of a file, which every version and kind of table shares.

use std::cmp::Ordering;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Defect, decode, encode};

/// The format version that this release writes.
pub(crate) const VERSION: u32 = 1;

/// The length of a header: one page, so that what follows is aligned.
pub(crate) const HEADER_LEN: usize = 4096;

const MAGIC: [u8; 8] = *b"TILEBASE";
const PREAMBLE_LEN: usize = 24;

/// The number that says which header follows the preamble.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum KindCode {
    Complete = 1,
    Groups = 2,
    Colours = 3,
}

impl KindCode {
    /// That of `file`, if it has a sound preamble.
    pub(crate) fn of(file: &[u8]) -> Option<Self> {
        read(file).ok().map(|(kind, _)| kind)
    }
}

#[derive(Serialize, Deserialize)]
struct Preamble {
    magic: [u8; 8],
    version: u32,
    kind: u32,
    header_len: u32,
    /// CRC-32 of the rest of the header, padding included.
    header_checksum: u32,
}

/// A whole header around `body`.
pub(super) fn seal(kind: KindCode, body: &impl Serialize) -> [u8; HEADER_LEN] {
    let mut header = [0; HEADER_LEN];
    let (front, rest) = header.split_at_mut(PREAMBLE_LEN);
    encode(body, rest);
    let preamble = Preamble {
        magic: MAGIC,
        version: VERSION,
        kind: kind as u32,
        header_len: HEADER_LEN as u32,
        header_checksum: crc32fast::hash(rest),
    };
    encode(&preamble, front);
    header
}

/// Checks the preamble of `file`, which must be of the kind `wanted`, and decodes the body after it.
pub(super) fn unseal<B: DeserializeOwned>(file: &[u8], wanted: KindCode) -> Result<B, Defect> {
    match read(file)? {
        (kind, body) if kind == wanted => {
            decode(body).ok_or(Defect::Header("it cannot be decoded"))
        }
        (kind, _) => Err(Defect::OtherTable(match kind {
            KindCode::Complete => "a complete table, of kind 1, not pattern tables",
            KindCode::Groups => "pattern tables, of kind 2, not a complete table",
            KindCode::Colours => "pattern tables, of kind 3, not a complete table",
        })),
    }
}

fn read(file: &[u8]) -> Result<(KindCode, &[u8]), Defect> {
    if file.is_empty() {
        return Err(Defect::Empty);
    }
    if file.starts_with(b"version https://git-lfs") {
        return Err(Defect::LfsPointer);
    }
    if !file.starts_with(&MAGIC) && !MAGIC.starts_with(file) {
        return Err(Defect::Foreign);
    }
    let truncated = || Defect::TruncatedHeader(file.len());
    let preamble: Preamble = decode(file).ok_or_else(truncated)?;
    match preamble.version {
        0 => return Err(Defect::Header("there is no format version 0")),
        VERSION => {}
        newer => return Err(Defect::NewerVersion(newer)),
    }
    let kind = match preamble.kind {
        1 => KindCode::Complete,
        2 => KindCode::Groups,
        3 => KindCode::Colours,
        unknown => return Err(Defect::UnknownKind(unknown)),
    };
    if preamble.header_len != HEADER_LEN as u32 {
        return Err(Defect::Header("its length is wrong"));
    }
    let body = file.get(PREAMBLE_LEN..HEADER_LEN).ok_or_else(truncated)?;
    if crc32fast::hash(body) != preamble.header_checksum {
        return Err(Defect::Header("it does not match its checksum"));
    }
    Ok((kind, body))
}

/// Checks that `file` ends exactly where its header says.
pub(super) fn check_len(file: &[u8], expected: usize) -> Result<(), Defect> {
    let found = file.len();
    match found.cmp(&expected) {
        Ordering::Less => Err(Defect::Truncated { found, expected }),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(Defect::TooLong { found, expected }),
    }
}
