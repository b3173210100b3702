//! Telling, from a file's first lines, whether it has a count or grids, and how tall those are.

use super::Reading;
use crate::cli::error::Fault;
use crate::cli::input::Line;
use crate::cli::syntax::blocks::{self, Blocks, Height};
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::grid::{Grid, GridRow, MAX_SIDE, blanks, complete_height, is_complete};
use crate::cli::syntax::printed::starts_with_2x2;
use crate::puzzle::{Board, Excerpt};

/// The lines above the first that holds a whole board, or enough of them.
pub struct Survey<'a> {
    text: &'a str,
    reading: &'a Reading,
    rows: Vec<GridRow>,
    /// The rows that have an empty line above them.
    breaks: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn new(text: &'a str, reading: &'a Reading) -> Self {
        let (mut rows, mut breaks) = (Vec::new(), Vec::new());
        for placed in blocks::rows(text.as_bytes(), reading.comments()) {
            breaks.extend(placed.follows_break.then_some(rows.len()));
            rows.push(placed.row);
        }
        Self {
            text,
            reading,
            rows,
            breaks,
        }
    }

    /// How many lines down a `#` is the blank of a grid. The comment just `above` is -1.
    pub fn hash_as_blank(&self, above: Option<&Line>) -> Option<i64> {
        let text = format!(
            "{}\n{}",
            above.map(Line::text).unwrap_or_default(),
            self.text
        );
        if self.reading.comments() == Comments::Off || blanks(&self.rows) > 0 || !text.contains('#')
        {
            return None;
        }
        let placed: Vec<_> = blocks::rows(text.as_bytes(), Comments::Off)
            .take(2 * MAX_SIDE)
            .collect();
        let rows: Vec<GridRow> = placed.iter().map(|it| it.row.clone()).collect();
        let mut grids =
            (0..rows.len()).filter_map(|top| Some(top..top + complete_height(&rows[top..])?));
        let row = grids.find_map(|grid| placed[grid].iter().find(|it| it.text.contains('#')))?;
        Some(row.line as i64 - 1)
    }

    /// The count on the first line, and how the grids after it divide, if there are any.
    pub fn decide(
        &self,
        has_data: bool,
        has_ended: bool,
    ) -> Result<(Option<u64>, Option<Blocks>), Fault> {
        let blocks = |height, are_spaced| Blocks {
            height,
            are_spaced,
            are_paired: self.reading.pairs,
            comments: self.reading.comments(),
        };
        let takes_grids = !self.reading.has_fields();
        if takes_grids && has_ended && self.is_one_board() {
            return Ok((None, Some(blocks(Height::Rows(self.rows.len()), false))));
        }
        let count = self.count(has_data);
        let top = usize::from(count.is_some());
        let rows = &self.rows[top..];
        if takes_grids && self.is_announced(rows) {
            return Ok((count, Some(blocks(Height::Announced, false))));
        } else if !takes_grids || !self.are_grid(rows, false) {
            return Ok((count, None));
        }

        let (width, shape) = (rows[0].width(), self.reading.boards.known_shape());
        let given = shape.filter(|it| it.columns() == width).map(|it| it.rows());
        let height = given.unwrap_or(width);
        let breaks: Vec<usize> = self
            .breaks
            .iter()
            .filter(|&&at| at > top)
            .map(|at| at - top)
            .collect();
        // An empty line may have strayed into the first grid, or be after every row.
        let is_stray = |&first: &usize| {
            let is_grid = rows.get(..height).is_some_and(is_complete);
            first == 1
                || first < height && is_grid && (breaks.len() == 1 || breaks.contains(&height))
        };
        let are_spaced = breaks.first().is_some_and(|first| !is_stray(first));
        let height = match complete_height(rows) {
            _ if given.is_some() => Height::Rows(height),
            _ if are_spaced => Height::Unknown,
            // A lone grid, perhaps with something wrong in it.
            _ if has_ended && rows.len() < 2 * width && blanks(rows) < 2 => {
                Height::Rows(rows.len())
            }
            Some(found) if has_ended && found == rows.len() => Height::Rows(found),
            Some(found)
                if found > width || found < width && complete_height(&rows[found..]).is_some() =>
            {
                let grid = Excerpt::of(&Grid(rows[..found].to_vec()).spelling());
                return Err(Fault::PerhapsNotSquare(Fault::NotSquare(grid).into()));
            }
            _ => Height::Unknown,
        };
        Ok((count, Some(blocks(height, are_spaced))))
    }

    fn is_one_board(&self) -> bool {
        let spelling = Grid(self.rows.clone()).spelling();
        let is_read =
            spelling.parse::<Board>().is_ok() || self.reading.boards.query(&spelling, None).is_ok();
        is_complete(&self.rows) || self.rows.len() > 1 && is_read
    }

    /// The number on the first line, unless it is a size, a packed row or a board.
    fn count(&self, has_data: bool) -> Option<u64> {
        let line = self.text.lines().next()?;
        let first = GridRow::of(self.reading.comments().strip(line))?;
        let is_count = match self.rows.get(1) {
            None => has_data || first.number() == Some(0),
            _ if starts_with_2x2(line) || self.is_announced(&self.rows) => false,
            Some(next)
                if next.is_packed() && next.width() > 1 && next.width() <= first.width() + 1 =>
            {
                complete_height(&self.rows).is_none() && complete_height(&self.rows[1..]).is_some()
            }
            Some(_) => true,
        };
        first.number().filter(|_| is_count)
    }

    /// Whether `rows` start with the size of a grid, and any next grid is under a size too.
    fn is_announced(&self, rows: &[GridRow]) -> bool {
        let height_at = |at: usize| {
            let (height, width) = rows.get(at)?.size()?;
            let is_side = rows[at].is_packed();
            let fits = |row: &GridRow| row.width() == width;
            let mut below = rows[at + 1..].iter().take(2);
            (below.len() == 0 && is_side || below.any(fits)).then_some(height)
        };
        let Some(height) = height_at(0) else {
            return false;
        };
        let grid = &rows[1..rows.len().min(1 + height)];
        // Two numbers may also be a row of two cells.
        let is_grid = match !rows[0].is_packed() && grid.first().is_some_and(|row| row.width() == 2)
        {
            true => grid.len() == height && is_complete(grid),
            false => self.are_grid(grid, true),
        };
        is_grid && (rows.len() <= 1 + height || height_at(1 + height).is_some())
    }

    /// Whether the first `rows` belong together, and are not each a board with something wrong.
    fn are_grid(&self, rows: &[GridRow], is_announced: bool) -> bool {
        let (top, parser) = (&rows[..rows.len().min(3)], &self.reading.boards);
        let [first, later @ ..] = top else {
            return false;
        };
        let is_alike =
            |row: &GridRow| row.is_cells(parser) && row.width().abs_diff(first.width()) <= 3;
        let is_narrow = first.width() < MAX_SIDE - 1
            || is_announced
            || parser
                .known_shape()
                .is_some_and(|it| it.columns() == first.width());
        complete_height(rows).is_some()
            || first.is_cells(parser)
                && later.iter().any(is_alike)
                && is_narrow
                && blanks(top) < top.len()
    }
}
