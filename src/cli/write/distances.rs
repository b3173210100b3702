//! Writing a kernel's answers.

use super::{RowWriter, Value};
use crate::index::UNREACHABLE;

/// As many short rows as a byte can count the length of.
const GROUP: usize = 63;

/// The output row for each answer byte, padded so that writing one is a copy of fixed size.
pub struct DistanceRows {
    rows: [[u8; Self::MAX_LEN]; 256],
    /// The same cut to 4 bytes, which is all of a row of plain text.
    short_rows: [[u8; 4]; 256],
    lens: [u8; 256],
    longest: usize,
}

impl DistanceRows {
    const MAX_LEN: usize = 32;

    pub fn new(writer: &RowWriter) -> Self {
        let mut all = Self {
            rows: [[0; Self::MAX_LEN]; 256],
            short_rows: [[0; 4]; 256],
            lens: [0; 256],
            longest: 0,
        };
        let mut row = Vec::new();
        for answer in 0..=u8::MAX {
            let distance = (answer != UNREACHABLE).then_some(answer);
            row.clear();
            writer.row(&mut row, [Value::distance(distance)]);
            all.rows[usize::from(answer)][..row.len()].copy_from_slice(&row);
            all.lens[usize::from(answer)] = row.len() as u8;
            all.longest = all.longest.max(row.len());
        }
        all.short_rows = all.rows.map(|[a, b, c, d, ..]| [a, b, c, d]);
        all
    }

    pub fn write(&self, answers: &[u8], out: &mut Vec<u8>) {
        let (groups, rest) = match self.longest {
            ..=4 => answers.as_chunks::<GROUP>(),
            _ => (&[][..], answers),
        };
        // With a byte for its length, no write can pass the end of this, and none is checked.
        let mut text = [0; 256 + 4];
        for group in groups {
            let mut len = 0u8;
            for &answer in group {
                text[usize::from(len)..][..4]
                    .copy_from_slice(&self.short_rows[usize::from(answer)]);
                len += self.lens[usize::from(answer)];
            }
            out.extend_from_slice(&text[..usize::from(len)]);
        }
        for &answer in rest {
            let end = out.len() + usize::from(self.lens[usize::from(answer)]);
            out.extend_from_slice(&self.rows[usize::from(answer)]);
            out.truncate(end);
        }
    }
}
