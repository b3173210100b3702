//! Writing a kernel's answers.

use crate::index::UNREACHABLE;
use crate::text::write::{RowWriter, Value};

/// The output row for each answer byte, padded so that writing one is a copy of fixed size.
pub(super) struct DistanceRows {
    rows: [[u8; Self::MAX_LEN]; 256],
    lens: [u8; 256],
    longest: usize,
}

impl DistanceRows {
    const MAX_LEN: usize = 32;

    pub(super) fn new(writer: &RowWriter) -> Self {
        let mut all = Self {
            rows: [[0; Self::MAX_LEN]; 256],
            lens: [0; 256],
            longest: 0,
        };
        let (mut writer, mut row) = (writer.clone(), Vec::new());
        for answer in 0..=u8::MAX {
            row.clear();
            writer.value(
                &mut row,
                Value::distance((answer != UNREACHABLE).then_some(answer)),
            );
            writer.end(&mut row);
            all.rows[usize::from(answer)][..row.len()].copy_from_slice(&row);
            all.lens[usize::from(answer)] = row.len() as u8;
            all.longest = all.longest.max(row.len());
        }
        all
    }

    pub(super) fn write(&self, answers: &[u8], out: &mut Vec<u8>) {
        match self.longest {
            ..=4 => self.write_padded::<4>(answers, out),
            _ => self.write_padded::<{ Self::MAX_LEN }>(answers, out),
        }
    }

    fn write_padded<const LEN: usize>(&self, answers: &[u8], out: &mut Vec<u8>) {
        let start = out.len();
        out.resize(start + answers.len() * LEN, 0);
        let (room, mut len) = (&mut out[start..], 0);
        for &answer in answers {
            room[len..len + LEN].copy_from_slice(&self.rows[usize::from(answer)][..LEN]);
            len += usize::from(self.lens[usize::from(answer)]);
        }
        out.truncate(start + len);
    }
}
