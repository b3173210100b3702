//! Cutting a record into cells.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::Framing;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Spaces,
}

impl Separator {
    /// Rarest first: a record that has one of them may well have the later ones inside its cells.
    pub(super) const ALL: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Spaces];

    fn as_bytes(self) -> &'static [u8] {
        match self {
            Self::Tab => b"\t",
            Self::Semicolon => b";",
            Self::Comma => b",",
            Self::Spaces => b" ",
        }
    }

    pub(super) fn byte(self) -> u8 {
        self.as_bytes()[0]
    }

    pub(super) fn framing(self) -> Framing {
        Framing::Quoted(self.as_bytes())
    }

    /// The separator of a record that has no header to tell.
    pub(super) fn of(record: &str) -> Self {
        let record = record.trim_matches(' ');
        let mut separators = Self::ALL.into_iter();
        separators
            .find(|separator| separator.split_outside_brackets(record).len() > 1)
            .unwrap_or(Self::Tab)
    }

    /// Cuts `record` where this separator is outside any quotes or brackets.
    pub(super) fn split_outside_brackets(self, record: &str) -> Vec<&str> {
        let (mut depth, mut quoted) = (0usize, false);
        let is_cut = |c: char| {
            match c {
                '"' => quoted = !quoted,
                '[' | '(' if !quoted => depth += 1,
                ']' | ')' if !quoted => depth = depth.saturating_sub(1),
                _ => {}
            }
            c == char::from(self.byte()) && depth == 0 && !quoted
        };
        record.split(is_cut).collect()
    }
}

/// The cells of the last record read. The memory is reused from record to record.
pub(super) struct Cells {
    separator: Separator,
    csv: csv_core::Reader,
    text: Vec<u8>,
    cells: Vec<Cell>,
}

struct Cell {
    /// In [`Cells::text`], without quotes.
    text: Range<usize>,
    /// In the record.
    raw: Range<usize>,
}

impl Cells {
    pub(super) fn new(separator: Separator) -> Self {
        Self {
            separator,
            csv: ReaderBuilder::new().delimiter(separator.byte()).build(),
            text: Vec::new(),
            cells: Vec::new(),
        }
    }

    pub(super) fn of(record: &[u8], separator: Separator) -> Self {
        let mut cells = Self::new(separator);
        cells.read(record);
        cells
    }

    pub(super) fn read(&mut self, record: &[u8]) {
        self.csv.reset();
        self.cells.clear();
        self.text.resize(record.len() + 1, 0);
        let (mut read, mut written) = (0, 0);
        let (mut raw_start, mut text_start) = (0, 0);
        loop {
            let (result, bytes_in, bytes_out) = self
                .csv
                .read_field(&record[read..], &mut self.text[written..]);
            (read, written) = (read + bytes_in, written + bytes_out);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    if self.separator != Separator::Spaces || written > text_start {
                        self.cells.push(Cell {
                            text: text_start..written,
                            raw: raw_start..read,
                        });
                    }
                    (raw_start, text_start) = (read, written);
                }
                ReadFieldResult::End | ReadFieldResult::OutputFull => break,
            }
        }
        while self
            .cells
            .last()
            .is_some_and(|last| self.text[last.text.clone()].trim_ascii().is_empty())
        {
            self.cells.pop();
        }
    }

    /// The number of cells, up to the last that is not empty.
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// Empty past the last cell.
    pub(super) fn bytes(&self, position: usize) -> &[u8] {
        self.cells
            .get(position)
            .map_or(&[], |cell| &self.text[cell.text.clone()])
    }

    pub(super) fn text(&self, position: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(position))
    }

    /// Where the cell is in the record, with its quotes and the separator after it.
    pub(super) fn span(&self, position: usize) -> Range<usize> {
        self.cells
            .get(position)
            .map_or(0..0, |cell| cell.raw.clone())
    }

    /// The `record` that was read, with the cells at `positions` taken out.
    pub(super) fn record_without(&self, record: &[u8], positions: &[usize]) -> String {
        let (mut rest, mut from) = (Vec::new(), 0);
        for position in (0..self.len()).filter(|position| positions.contains(position)) {
            let span = self.span(position);
            rest.extend_from_slice(&record[from..span.start]);
            from = span.end;
        }
        rest.extend_from_slice(&record[from..]);
        // The last cell has no separator after it, so the one before it goes.
        if from == record.len() && record.last() != Some(&self.separator.byte()) {
            rest.pop();
        }
        String::from_utf8_lossy(&rest).into_owned()
    }

    pub(super) fn to_names(&self) -> Vec<String> {
        let name = |position| self.text(position).trim().trim_matches('"').to_owned();
        (0..self.len()).map(name).collect()
    }
}
