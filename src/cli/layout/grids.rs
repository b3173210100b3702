//! Telling, from a file's first lines, whether it has a count or grids, and how tall those are.

use super::Reading;
use crate::cli::error::Fault;
use crate::cli::input::Line;
use crate::cli::syntax::blocks::{self, Blocks, Height};
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::grid::{Grid, GridRow, MAX_SIDE, blanks, complete_height, is_complete};
use crate::cli::syntax::printed::starts_with_2x2;
use crate::cli::syntax::resemblance::like_a_query;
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
        let blocks = match &self.rows[top..] {
            _ if !takes_grids => None,
            rows if self.is_announced(rows) => Some(blocks(Height::Announced, false)),
            rows if self.are_grid(rows, false) => {
                let (height, are_spaced) = self.height_from(top, has_ended)?;
                Some(blocks(height, are_spaced))
            }
            _ => None,
        };
        Ok((count, blocks))
    }

    /// The height of the grids that start at row `top`, and whether empty lines divide them.
    fn height_from(&self, top: usize, has_ended: bool) -> Result<(Height, bool), Fault> {
        let rows = &self.rows[top..];
        let (width, shape) = (rows[0].width(), self.reading.boards.known_shape());
        let given = shape.filter(|it| it.columns() == width).map(|it| it.rows());
        let height = given.unwrap_or(width);

        let breaks = self.breaks.iter().filter(|&&at| at > top);
        let breaks: Vec<usize> = breaks.map(|at| at - top).collect();
        // An empty line may be after every row, or have strayed into the first grid.
        let is_whole = rows.get(..height).is_some_and(is_complete)
            && (breaks.len() == 1 || breaks.contains(&height));
        let is_stray = |&first: &usize| first == 1 || first < height && is_whole;
        let are_spaced = breaks.first().is_some_and(|first| !is_stray(first));

        let is_lone =
            has_ended && !self.reading.pairs && rows.len() < 2 * width && blanks(rows) < 2;
        let is_followed = |found: usize| complete_height(&rows[found..]).is_some();
        let height = match complete_height(rows) {
            _ if given.is_some() => Height::Rows(height),
            _ if are_spaced => Height::Unknown,
            found if is_lone || has_ended && found == Some(rows.len()) => Height::Rows(rows.len()),
            Some(found) if found > width || found < width && is_followed(found) => {
                let grid = Excerpt::of(&Grid(rows[..found].to_vec()).spelling());
                return Err(Fault::PerhapsNotSquare(Fault::NotSquare(grid).into()));
            }
            _ => Height::Unknown,
        };
        Ok((height, are_spaced))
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
        let is_each_tile = (0..first.width()).all(|it| first.tiles().contains(&Some(it as u8)));
        let is_count = match self.rows.get(1) {
            _ if like_a_query(line) || is_each_tile && first.width() > 4 => false,
            _ if starts_with_2x2(line) && line.trim_start().starts_with('0') => false,
            None => has_data || first.number() == Some(0),
            _ if self.is_announced(&self.rows) => self.is_announced(&self.rows[1..]),
            Some(next) if next.is_packed() && first.width() > 1 => {
                let is_narrower = self
                    .rows
                    .iter()
                    .take(3)
                    .any(|it| it.width() > first.width());
                match complete_height(&self.rows) {
                    Some(height) => is_narrower && blanks(&self.rows[..height]) == 0,
                    None => is_narrower || complete_height(&self.rows[1..]).is_some(),
                }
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
        let may_be_row = !rows[0].is_packed() && grid.first().is_some_and(|row| row.width() == 2);
        let is_grid = match may_be_row {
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
        // Wider rows are more often boards that have lost a cell or two.
        let is_asked = parser
            .known_shape()
            .is_some_and(|it| it.columns() == first.width());
        let may_be_row =
            first.is_cells(parser) && (first.width() < MAX_SIDE - 1 || is_announced || is_asked);
        complete_height(rows).is_some()
            || may_be_row && later.iter().any(is_alike) && blanks(top) < top.len()
    }
}
