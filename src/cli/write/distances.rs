//! Rows that hold nothing but a distance.

use super::phrases::Phrases;
use crate::index::UNREACHABLE;
use crate::kernel::with_bit_instructions;

/// The rows that are written together: a vector of them, and few enough for a byte to count their
/// length.
const GROUP: usize = 32;

/// A row padded to 4 bytes, and its length. The alignment makes its place in an array a shift.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct ShortRow([u8; 4], u8);

/// The output row for each of a kernel's answers.
pub struct DistanceRows {
    rows: Phrases,
    /// The same, if they are plain text: a number, and the end of the line.
    plain_rows: Option<[ShortRow; 256]>,
}

impl DistanceRows {
    /// `rows` has the row for each answer.
    pub fn new(rows: Phrases) -> Self {
        let is_plain = [10, UNREACHABLE]
            .into_iter()
            .all(|answer| rows.get(answer) == usual_row(answer));
        let short_row = |answer: usize| {
            let (row, mut padded) = (rows.get(answer as u8), [0; 4]);
            padded[..row.len()].copy_from_slice(row);
            ShortRow(padded, row.len() as u8)
        };
        let plain_rows = is_plain.then(|| std::array::from_fn(short_row));
        Self { rows, plain_rows }
    }

    pub fn write(&self, out: &mut Vec<u8>, mut answers: &[u8]) {
        if let Some(plain_rows) = &self.plain_rows {
            let groups;
            (groups, answers) = answers.as_chunks();
            with_bit_instructions(
                #[inline(always)]
                || write_plain(out, groups, plain_rows),
            );
        }
        answers.iter().for_each(|&it| self.rows.write(out, it));
    }
}

#[inline(always)]
fn write_plain(out: &mut Vec<u8>, groups: &[[u8; GROUP]], rows: &[ShortRow; 256]) {
    // With a byte for its length, no write can pass the end of this, and none is checked.
    let mut text = [0; 256 + 4];
    for group in groups {
        // Without a branch, and with rows of one width, the compiler turns these into vector code.
        if group.iter().fold(true, |all, &it| all & is_usual(it)) {
            let mut usual_rows = [[0; 3]; GROUP];
            for (row, &answer) in usual_rows.iter_mut().zip(group) {
                *row = usual_row(answer);
            }
            out.extend_from_slice(usual_rows.as_flattened());
            continue;
        }
        let mut len = 0u8;
        for &answer in group {
            let ShortRow(row, row_len) = &rows[usize::from(answer)];
            text[usize::from(len)..][..4].copy_from_slice(row);
            len += row_len;
        }
        out.extend_from_slice(&text[..usize::from(len)]);
    }
}

/// Whether `answer` takes two characters, as it does for all but a few random boards.
#[inline(always)]
fn is_usual(answer: u8) -> bool {
    (10..100).contains(&answer) | (answer == UNREACHABLE)
}

/// The plain row of an `answer` that [`is_usual`].
#[inline(always)]
fn usual_row(answer: u8) -> [u8; 3] {
    let character = |digit: u8, of_unreachable: u8| match answer {
        UNREACHABLE => of_unreachable,
        _ => b'0' + digit,
    };
    [
        character(answer / 10, b'-'),
        character(answer % 10, b'1'),
        b'\n',
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_answer_is_written_wherever_it_stands_in_a_group() {
        let row = |answer: u8| match answer {
            UNREACHABLE => "-1\n".to_owned(),
            _ => format!("{answer}\n"),
        };
        let phrases = Phrases::new(0..=u8::MAX, |out, key| out.extend(row(key).bytes()));
        let rows = DistanceRows::new(phrases);
        assert!(rows.plain_rows.is_some());
        for answer in 0..=u8::MAX {
            let alone = (0..=GROUP).flat_map(|_| [[22; GROUP].as_slice(), &[answer]].concat());
            let answers: Vec<u8> = [answer; GROUP].into_iter().chain(alone).collect();
            let mut text = Vec::new();
            rows.write(&mut text, &answers);
            let expected: String = answers.into_iter().map(row).collect();
            assert_eq!(text, expected.as_bytes(), "{answer}");
        }
    }
}
