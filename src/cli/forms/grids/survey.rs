//! Telling whether a file has grids, and how they divide, by reading its first lines in each way.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::time::Duration;

use super::blocks::{Height, PlacedRow};
use super::form::{Grids, IF_NOT_SQUARE};
use super::rows::{GridRow, grid_width, spelling};
use crate::cli::error::{Fault, RowError};
use crate::cli::forms::layout::{Count, Form, Layout};
use crate::cli::forms::lines::is_query;
use crate::cli::forms::opening::Opening;
use crate::cli::forms::reading::Reading;
use crate::cli::forms::row::Draft;
use crate::cli::forms::text::resemblance::like_a_query;
use crate::cli::input::Line;
use crate::cli::input::records::{ByLine, MAX_RECORD_LEN, split};
use crate::puzzle::{Excerpt, MAX_CELLS};

/// Enough to see past two of the largest boards.
const MOST_CELLS: usize = 2 * MAX_CELLS + 16;

/// How long a pipe must be quiet for what it has sent to count as a whole query.
const PATIENCE: Duration = Duration::from_millis(200);

/// The layout of the grids that start at `line`, if the first is a board.
pub fn open(opening: &mut Opening<'_>, line: &Line) -> Result<Option<Layout>, RowError> {
    match opening.lines.is_empty() && !opening.reading.comments().skip(&line.text()) {
        true => open_at(opening, line.number, |trial| trial.good_len > 0),
        false => Ok(None),
    }
}

/// The layout of what looks like grids, although the first is no board.
pub fn open_damaged(opening: &mut Opening<'_>) -> Result<Option<Layout>, RowError> {
    match opening.lines.first() {
        Some(first) => open_at(opening, first.number, |_| true),
        None => Ok(None),
    }
}

fn open_at(
    opening: &mut Opening<'_>,
    top: u64,
    accepts: fn(&Trial) -> bool,
) -> Result<Option<Layout>, RowError> {
    let reading = opening.reading;
    if reading.has_fields() || reading.header == Some(true) {
        return Ok(None);
    }
    let survey = Survey::look(opening, top)?;
    let best = survey.best(reading);
    let above = opening.comment.as_ref().filter(|it| it.next == top);
    if let Some(line) = survey.hash_as_blank(above, best.as_ref(), reading) {
        return Err(opening.at(line)(Fault::HashBlank));
    }
    let Some(trial) = best.filter(accepts) else {
        return Ok(None);
    };
    let first_line = top + trial.rows_above;
    let count = trial.count.map(|queries| Count { line: top, queries });
    opening.stream.restart_at(first_line);
    let layout = survey.layout(trial, count, reading, first_line);
    layout.map(Some).map_err(opening.at(first_line))
}

/// A file's first lines, as far as they may be grids.
struct Survey {
    top: u64,
    text: String,
    end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    OfFile,
    /// A program may be waiting for its answer.
    Quiet,
    Enough,
}

/// One way to read the lines of a survey, and how well it does.
struct Trial {
    grids: Grids,
    count: Option<u64>,
    /// The lines above the first grid or its size.
    rows_above: u64,
    rows: Vec<GridRow>,
    /// How much of the text is read before the first fault.
    good_len: usize,
    good: usize,
    bad: usize,
}

impl Survey {
    fn look(opening: &mut Opening<'_>, top: u64) -> Result<Self, RowError> {
        let (stream, reading) = (&mut *opening.stream, opening.reading);
        let (text, end, mut cells) = (String::new(), End::Quiet, 0);
        let mut survey = Self { top, text, end };
        stream.rewind_to(top);
        survey.end = loop {
            let Some(line) = stream.peek(&ByLine)? else {
                break End::OfFile;
            };
            survey.text.extend([&line.text(), "\n"]);
            match GridRow::of(reading.comments().strip(&line.text()), &reading.boards) {
                Some(row) if !row.is_cells() || row.is_whole_board => break End::Enough,
                row => cells += row.map_or(0, |row| row.width()),
            }
            if cells > MOST_CELLS || survey.text.len() >= MAX_RECORD_LEN {
                break End::Enough;
            } else if !stream.has_line_within(|| survey.patience(reading))? {
                break End::Quiet;
            }
        };
        Ok(survey)
    }

    /// How long to wait for another line, unless one is surely due.
    fn patience(&self, reading: &Reading) -> Option<Duration> {
        let rows = self.rows(reading);
        let last = &rows.last()?.row.text;
        // One number above a wide row may be a count, but two can only be its grid's size.
        let has_sides = rows[0].row.number().is_none() && rows[0].row.size().is_some();
        match self.best(reading) {
            _ if has_sides && rows.len() == 2 && rows[1].row.is_wide() => None,
            _ if is_query(last, reading) => Some(PATIENCE * u32::from(rows.len() > 1)),
            Some(trial) => (trial.bad == 0).then_some(PATIENCE),
            None => (rows.len() > 3 || like_a_query(last)).then_some(PATIENCE),
        }
    }

    fn rows(&self, reading: &Reading) -> Vec<PlacedRow> {
        let grids = Grids::new(Height::All, reading);
        grids.blocks.rows(self.text.as_bytes()).collect()
    }

    /// The reading that gets farthest, if any finds grids. Of several, it is the first listed.
    fn best(&self, reading: &Reading) -> Option<Trial> {
        use Height::*;
        let rows = self.rows(reading);
        let count = rows.first()?.row.number();
        let heights = [Announced, All, Spaced, Square];
        let ways = [None]
            .into_iter()
            .chain(count.map(Some))
            .flat_map(|count| heights.map(|it| (count, it)));
        let trials = ways.filter_map(|(count, height)| self.trial(&rows, count, height, reading));
        trials.min_by_key(|it| {
            let is_announced = it.grids.blocks.height == Announced;
            // Where the first grid is damaged, later ones may be boards by chance.
            let has_stray_number = !is_announced
                && it.count.is_none()
                && it.rows[0].number().is_some()
                && it.rows[0].width() != grid_width(&it.rows[1..]);
            let is_counted = it.count == Some((it.good + it.bad) as u64);
            // A count that may be the top of a grid takes more than a pause to believe.
            let is_rash = self.end == End::Quiet
                && it.count.is_some()
                && rows[0].row.width() == grid_width(&it.rows);
            let merit = (
                !is_rash,
                it.good_len,
                !has_stray_number,
                it.good,
                Reverse(it.bad),
            );
            Reverse((merit, is_counted, is_announced))
        })
    }

    fn trial(
        &self,
        all: &[PlacedRow],
        count: Option<u64>,
        height: Height,
        reading: &Reading,
    ) -> Option<Trial> {
        let (above, placed) = all.split_at(count.is_some().into());
        let rows: Vec<GridRow> = placed.iter().map(|it| it.row.clone()).collect();
        let (grids, width) = (Grids::new(height, reading), grid_width(&rows));
        let (first, grid) = (
            rows.first()?,
            &rows[usize::from(height == Height::Announced)..],
        );
        // The number of rows above each empty line between them.
        let breaks = Vec::from_iter((1..placed.len()).filter(|&at| placed[at - 1].ends_block));
        let is_possible = match height {
            Height::Announced => first.size().is_some_and(|(rows, columns)| {
                columns == grid_width(grid.get(..rows).unwrap_or(grid))
            }),
            Height::All => {
                self.end == End::OfFile
                    && (rows.len() < 2 * width && !reading.pairs || grids.blocks.is_board(&rows))
            }
            Height::Spaced => placed.iter().position(|it| it.ends_block) > Some(0),
            // A stray empty line may be inside a grid. More show that a row is missing or extra.
            _ => {
                let height = grids.blocks.given_height(width).unwrap_or(width);
                let inside = breaks
                    .iter()
                    .filter(|above| !above.is_multiple_of(height))
                    .count();
                breaks.first() == Some(&1)
                    || inside <= usize::from(rows.len().is_multiple_of(height))
            }
        };
        // Rows that repeat each other are boards, and so is a row that is alone and reads as one.
        let is_declared = height == Height::Announced || grids.blocks.given_height(width).is_some();
        let is_grid = match grid {
            [only] => is_declared && !is_query(&only.text, reading),
            [top, later @ ..] => later.iter().take(2).any(|row| row.continues(top)),
            [] => false,
        };
        if !is_possible || !is_grid || !grid[0].is_cells() || grid[0].is_whole_board {
            return None;
        }
        let (mut len, mut good_len, mut good, mut bad) =
            (above.first().map_or(0, |it| it.end), 0, 0, 0);
        for record in split(&grids.blocks, &self.text.as_bytes()[len..]) {
            let text = &self.text[len..][..record.whole.len()];
            len += text.len();
            match grids.read(text, &mut Draft::new(record.whole, reading, false)) {
                Ok(None) => {}
                Ok(Some(_)) if bad == 0 => (good, good_len) = (good + 1, len),
                Ok(Some(_)) => good += 1,
                Err(_) => bad += 1,
            }
        }
        let rows_above = above.first().map_or(0, |it| it.line + 1);
        Some(Trial {
            grids,
            count,
            rows_above,
            rows,
            good_len,
            good,
            bad,
        })
    }

    /// The line of a `#` that would make a board of the first grid, as the `best` trial does not.
    fn hash_as_blank(
        &self,
        above: Option<&Line>,
        best: Option<&Trial>,
        reading: &Reading,
    ) -> Option<u64> {
        let mut hashed = reading.clone();
        hashed.boards = hashed.boards.blank("#").ok()?;
        let above = above.map(|line| (line.number, line.text() + "\n"));
        let mut starts = [(self.top, "".into())].into_iter().chain(above);
        starts.find_map(|(top, above): (u64, Cow<'_, str>)| {
            let text = format!("{above}{}", self.text);
            let (hash, end) = (text.find('#')?, self.end);
            let line = top + text[..hash].matches('\n').count() as u64;
            let good_len = Self { top, text, end }.best(&hashed)?.good_len;
            (good_len > hash && good_len > above.len() + best.map_or(0, |it| it.good_len))
                .then_some(line)
        })
    }

    fn layout(
        &self,
        trial: Trial,
        count: Option<Count>,
        reading: &Reading,
        first_line: u64,
    ) -> Result<Layout, Fault> {
        let Trial {
            mut grids,
            rows,
            good,
            bad,
            ..
        } = trial;
        let (blocks, width) = (&mut grids.blocks, grid_width(&rows));
        // The top of a tall grid may be a square board.
        if blocks.height == Height::Square
            && blocks.given_height(width).is_none()
            && let Some(height) = (width + 1..=rows.len()).find(|&it| blocks.is_board(&rows[..it]))
        {
            let grid = Excerpt::of(&spelling(&rows[..height], &reading.boards));
            return Err(Fault::NotSquare(grid).advise(IF_NOT_SQUARE));
        }
        let may_be_all = self.end != End::Enough && good + bad == 1;
        if blocks.height == Height::Announced && self.end == End::Quiet && may_be_all {
            blocks.height = Height::PerhapsAnnounced;
            grids.side_or_count = rows[0].number();
        }
        let is_unsaid = count.is_none() && !reading.pairs && !reading.boards.has_goal();
        if is_unsaid && self.end == End::OfFile && bad == 0 && grids.are_two(good as u64) {
            return Err(Fault::TwoGrids);
        }
        grids.refuses_two = is_unsaid && self.end == End::Quiet && grids.side_or_count != Some(2);
        // One side may serve a start and its goal.
        let count = count.filter(|it| !(may_be_all && it.queries == width as u64));
        let as_count = |it: Count| format!("line {} was read as a count of queries", it.line);
        Ok(Layout {
            count,
            advice: count.map(|it| (first_line, as_count(it))),
            ..grids.layout(reading.clone(), first_line)
        })
    }
}
