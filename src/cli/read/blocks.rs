//! Reading a query that spans lines: a grid, or a start and then its goal.

use super::plain;
use crate::cli::error::Fault;
use crate::cli::layout::Layout;
use crate::cli::syntax::blocks::{Block, Blocks, Height};
use crate::cli::syntax::grid::{Grid, blanks};
use crate::cli::syntax::records::Framing;
use crate::cli::syntax::{Query, line};
use crate::puzzle::{Excerpt, Shape};

/// The query in `record`, unless that is a line between boards.
pub fn read(record: &str, blocks: Blocks, layout: &Layout<'_>) -> Result<Option<Query>, Fault> {
    query(record, blocks, layout).map_err(|fault| {
        match !layout.is_lone_grid && may_be_out_of_step(record, blocks, &fault) {
            true => fault.out_of_step(),
            false => fault,
        }
    })
}

/// Whether `record`, which has `fault`, may have ended elsewhere than its query does.
fn may_be_out_of_step(record: &str, blocks: Blocks, fault: &Fault) -> bool {
    let grids = blocks.of(record.as_bytes()).filter(|it| it.whole.is_none());
    let heights: Vec<usize> = grids.map(|block| block.grid.0.len()).collect();
    match (blocks.height, &heights[..]) {
        (_, []) => false,
        (Height::Announced, _) => matches!(fault.cause(), Fault::NoSize | Fault::WrongSize(..)),
        // A start may have run on into its goal.
        (_, [start, goal]) if blocks.are_spaced => start != goal,
        _ => !blocks.are_spaced,
    }
}

fn query(record: &str, blocks: Blocks, layout: &Layout<'_>) -> Result<Option<Query>, Fault> {
    let below = |lines: u64| move |fault: Fault| Fault::Below(lines, fault.into());
    for (line, lines_above) in Framing::Lines.split(record.as_bytes()).zip(0..) {
        let text = String::from_utf8_lossy(line.text()?);
        plain::check_comment(&text, blocks.comments, layout).map_err(below(lines_above))?;
    }
    let mut found = blocks.of(record.as_bytes());
    let Some(start) = found.next() else {
        return Ok(None);
    };
    if let Some(line) = start.whole.as_ref().filter(|_| !blocks.are_paired) {
        return plain::read(line, layout).map(Some);
    }
    let start_text = spelling(&start, blocks, layout)?;
    let parser = layout.parser_for(&start_text);
    let alone =
        || Query::read(&parser, &start_text, None).map_err(|it| explain(it, &start, blocks));
    if !blocks.are_paired {
        return alone().map(Some);
    }
    let Some(goal) = found.next() else {
        return alone().and(Err(Fault::Unpaired));
    };
    let goal_text = spelling(&goal, blocks, layout);
    // The goal may be what gives the start its shape.
    match goal_text.and_then(|text| Query::read(&parser, &start_text, Some(&text))) {
        Ok(query) => Ok(Some(query)),
        Err(fault) => alone().and(Err(below(goal.line)(explain(fault, &goal, blocks)))),
    }
}

/// The board of `block`, on one line.
fn spelling(block: &Block, blocks: Blocks, layout: &Layout<'_>) -> Result<String, Fault> {
    let rows = &block.grid.0;
    if let Some(line) = &block.whole {
        let line = plain::without_numbers(line, layout)?;
        return match line::query(line, &layout.parser_for(line)) {
            Ok(query) if query.has_own_goal => Err(Fault::NotForPairs),
            _ => Ok(line.trim().to_owned()),
        };
    }
    if blocks.height == Height::Announced {
        let (height, width) = rows[0].size().ok_or(Fault::NoSize)?;
        let (shape, spelling) = (
            Shape::new(height, width)?,
            Grid(rows[1..].to_vec()).spelling(),
        );
        return match rows.len() == 1 + height && rows[1..].iter().all(|row| row.width() == width) {
            true => Ok(spelling),
            false => Err(Fault::WrongSize(shape, Excerpt::of(&spelling))),
        };
    }
    let spelling = block.grid.spelling();
    match blocks.height == Height::Unknown && !blocks.are_spaced && rows.len() < rows[0].width() {
        true => Err(Fault::PerhapsNotSquare(
            Fault::NotSquare(Excerpt::of(&spelling)).into(),
        )),
        false => Ok(spelling),
    }
}

/// `fault`, with a way out if the `block` seems to have run on into the next board.
fn explain(fault: Fault, block: &Block, blocks: Blocks) -> Fault {
    match fault {
        Fault::Board(_)
            if blocks.height == Height::Unknown
                && blanks(&block.grid.0) > 1
                && block.whole.is_none() =>
        {
            Fault::PerhapsNotSquare(fault.into())
        }
        _ => fault,
    }
}
