//! CSV and TSV whose columns have roles: under a header, or chosen with `--columns`.

mod header;

use super::by_role::ByRole;
use super::doubt::Doubt;
use super::layout::{Form, Layout};
use super::lines::{FirstRow, Lines};
use super::opening::{MAX_TITLES, Opening, next_row};
use super::reading::Reading;
use super::roles::Roles;
use super::row::{Draft, Outline, Syntax};
use super::selection::find;
use super::text::boards::Query;
use super::text::comments::Comments;
use super::text::csv::{Csv, Fields, Separator};
use super::text::resemblance::{
    count_letters, like_a_quantity, like_a_query, like_cells, like_part_of_a_board,
};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::Line;
use crate::puzzle::spelling::words;
use header::{HeaderRow, numbered_cells};

#[derive(Debug)]
struct Table {
    separator: Separator,
    /// The header's names, if there is one.
    names: Vec<String>,
    roles: Roles,
    kept: Vec<usize>,
    /// Whether the first field must be an index, for the header to have been one.
    assumes_index: bool,
}

/// The layout of the rows under `line`, if that is a header.
pub fn open(opening: &mut Opening<'_>, line: &Line) -> Result<Option<Layout>, RowError> {
    let Some(header) = header_in(opening, line)? else {
        return Ok(None);
    };
    // Only titles are skipped.
    let is_row = |line: &&Line| like_part_of_a_board(&line.text()) || like_a_query(&line.text());
    match opening.lines.iter().find(is_row) {
        Some(above) => Err(opening.at(above.number)(Fault::RowAboveHeader)),
        None => under(header, opening).map(Some),
    }
}

/// The layout under the header that the user says there is, although no line has the names of one.
pub fn open_declared(opening: &mut Opening<'_>) -> Result<Option<Layout>, RowError> {
    let lines = &opening.lines;
    let (Some(true), Some(last)) = (opening.reading.header, lines.last()) else {
        return Ok(None);
    };
    // Titles are told from the header by having one field where the rows have several.
    let width = |line: &Line| HeaderRow::declared(line).names.len();
    let candidates = lines[..lines.len().saturating_sub(2)].iter();
    let titles = candidates.take_while(|line| width(last) > 2 && width(line) == 1);
    let comment = (opening.comment.as_ref()).filter(|_| opening.has_data && lines.len() == 1);
    let header = HeaderRow::declared(comment.unwrap_or(&lines[titles.count()]));
    under(header, opening).map(Some)
}

/// The layout of rows like the `first`, which has no header above it.
pub fn open_by_position(first: &Line, reading: &Reading) -> Result<Layout, Fault> {
    let separator = reading.separator_of(&first.bytes)?;
    let table = Table {
        separator,
        names: Vec::new(),
        roles: Roles::new(&[], reading)?,
        kept: reading.keep.positions(&[])?,
        assumes_index: false,
    };
    let start = Fields::of(&first.bytes, separator).text(table.roles.boards[0]);
    Ok(Layout {
        framing: Box::new(reading.csv(Some(separator))),
        ..Layout::new(table, reading.given_first_board(&start), first.number)
    })
}

fn header_in(opening: &mut Opening<'_>, line: &Line) -> Result<Option<HeaderRow>, RowError> {
    let reading = opening.reading;
    let named = HeaderRow::by_its_names(line, reading).filter(|_| reading.header != Some(false));
    if named.is_some() || reading.comments().skip(&line.text()) {
        return Ok(named);
    }
    // Under other numbers, `0,1` is the row of a grid.
    let is_numbers = |above: &Line| words(&above.text()).all(|word| like_cells(&word));
    let numbered = match reading.header {
        _ if opening.lines.iter().any(is_numbers) => Ok(None),
        Some(false) => Ok(None),
        _ => HeaderRow::by_its_numbers(line, reading),
    };
    match (numbered, reading.header) {
        (Ok(None), _) => match HeaderRow::of_numbers_and_words(line, reading) {
            Some(header) => Ok(is_borne_out(&header, opening)?.then_some(header)),
            None => Ok(None),
        },
        (_, Some(true)) => Ok(Some(HeaderRow::declared(line))),
        (numbered, _) => numbered.map_err(opening.at(line.number)),
    }
}

/// Settles a `header` of `0,1,...,8` and words by the rows below it. If it is none, it is data.
fn is_borne_out(header: &HeaderRow, opening: &mut Opening<'_>) -> Result<bool, RowError> {
    let (reading, last) = (opening.reading, &header.names[header.names.len() - 1]);
    if reading.header.unwrap_or(header.has_known_name()) {
        return Ok(true);
    }
    // A program that has sent its first answer waits for the verdict.
    let is_settled = reading.header.is_some() || reading.moves.and(count_letters(last)).is_some();
    let mut is_doubted = false;
    for _ in 0..if is_settled { 0 } else { MAX_TITLES } {
        let Some(row) = next_row(opening.stream, &*opening.framing, reading.comments())? else {
            break;
        };
        is_doubted = !row.text().contains(last);
        match header.is_above_numbers(&row, reading) {
            Some(true) => return Ok(true),
            Some(false) if is_doubted && header.is_above_moves(&row) => {
                return Err(opening.at(header.line)(Fault::BoardOrHeader));
            }
            Some(false) => break,
            None => {}
        }
    }
    (opening.doubts).extend(is_doubted.then_some((Doubt::Header, header.line)));
    opening.has_data = true;
    Ok(false)
}

fn under(header: HeaderRow, opening: &mut Opening<'_>) -> Result<Layout, RowError> {
    let (line, comments) = (header.line, header.comments(opening.reading));
    let framing = Csv {
        separator: Some(header.separator),
        comments_from: (comments == Comments::On).then_some(usize::MAX),
    };
    opening.stream.restart_at(header.next_line);
    let first = next_row(opening.stream, &framing, comments)?.unwrap_or_default();
    // Any comment above was a title.
    opening.doubts.clear();
    Ok(Layout {
        framing: Box::new(framing),
        comments,
        ..like(header, &first.bytes, opening.reading).map_err(opening.at(line))?
    })
}

/// The layout of the rows under `header`, given the first, which is empty if there is none.
fn like(header: HeaderRow, first: &[u8], reading: &Reading) -> Result<Layout, Fault> {
    let (separator, mut names) = (header.separator, header.names);
    let fields = Fields::of(first, separator);
    let text = |position| fields.text(position);
    // R leaves the column of row names out of the header.
    let is_board = |position: usize| reading.is_board(&text(position));
    if fields.spans.len() == names.len() + 1
        && find(&names, "start")?.is_some_and(|start| !is_board(start) && is_board(start + 1))
    {
        names.insert(0, String::new());
    }

    let mut roles = Roles::new(&names, reading)?;
    if let Some(cells) = numbered_cells(&names, reading)
        && reading.columns.is_none()
    {
        roles.narrow_to(cells, reading, is_board);
    }
    let kept = reading.keep.positions(&names)?;
    roles.check_within(names.len(), &kept)?;
    let watched: Vec<_> = roles.watched.iter().copied().map(text).collect();
    if watched.len() > 3 && reading.boards.query(&watched.join(","), None).is_ok() {
        return Err(Fault::UnreadCells);
    }
    // Among enough large numbers, some are boards by chance.
    (roles.watched).retain(|&position| !like_a_quantity(&text(position)));

    let doubts = ByRole {
        text,
        roles: &roles,
        names: &names,
    }
    .doubts(reading);
    let reading = reading.given_first_board(&text(roles.boards[0]));
    // Without a real separator, the header says no more than the rows, in any spelling, do.
    let is_just_boards = roles.boards.iter().copied().eq(0..names.len()) && kept.is_empty();
    let lines = |first_row| Lines::under_header(first_row, header.line);
    let layout = match (names.len(), separator) {
        (1, _) if is_just_boards => Layout::new(lines(FirstRow::Start), reading, header.line),
        (2, Separator::Spaces) if is_just_boards => {
            Layout::new(lines(FirstRow::NamedPair), reading, header.line)
        }
        _ => {
            let table = Table {
                separator,
                names: names.clone(),
                roles,
                kept,
                assumes_index: header.assumes_index,
            };
            Layout::new(table, reading, header.line)
        }
    };
    Ok(Layout { names, ..layout }.doubting(doubts))
}

impl Form for Table {
    fn read(&self, _: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault> {
        let Self { roles, names, .. } = self;
        let fields = draft.split_and_keep(self.separator, &self.kept);
        let (found, expected) = (fields.spans.len(), names.len());
        if found > expected && expected > 0 {
            return Err(Fault::TooManyFields { found, expected });
        } else if self.assumes_index && fields.bytes(0).is_empty() {
            return Err(Fault::EmptyIndex);
        } else if roles.boards[0] >= found && expected == 0 {
            return Err(Fault::NoSuchColumn(roles.boards[0] + 1));
        }
        let text = |position| fields.text(position);
        let query = ByRole { text, roles, names }.read(draft)?;
        draft.set_outline(|| {
            Some(Outline {
                spans: fields.spans,
                roles: roles.clone(),
                kept: self.kept.clone(),
                syntax: match self.separator == Separator::Spaces || self.assumes_index {
                    true => Syntax::Listed(self.separator),
                    false => Syntax::Columns(self.separator),
                },
            })
        });
        Ok(Some(query))
    }
}
