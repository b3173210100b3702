//! Reading a line of bare boards, and holding it to the first line.

use crate::cli::error::{Fault, Guess};
use crate::cli::layout::{Form, Layout};
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::numbered::Numbers;
use crate::cli::syntax::{Query, line, printed};

pub fn read(line: &str, layout: &Layout<'_>) -> Result<Query, Fault> {
    let comments = layout.reading.comments();
    check_comment(line, comments, layout)?;
    let line = without_numbers(comments.strip(line), layout)?;
    let parser = layout.parser_for(line);
    let (boards, query) =
        printed::read(line, &parser).map_err(|fault| match Numbers::of(line, &parser) {
            Ok(Some(numbers)) if layout.numbers.is_none() => {
                Fault::UnderNoNumbers(fault.into(), numbers, layout.first_line)
            }
            _ => fault,
        })?;
    if let Form::Plain(first_row) = layout.form {
        first_row.check(line, &boards, layout)?;
    }
    Ok(query)
}

/// Refuses a `line` whose comment may be a board.
#[inline]
pub fn check_comment(line: &str, comments: Comments, layout: &Layout<'_>) -> Result<(), Fault> {
    match layout.hides_board(line, comments) {
        true => Err(Fault::HashBlank),
        false => Ok(()),
    }
}

/// `line` without the numbers that the first line has beside its cells.
pub fn without_numbers<'a>(line: &'a str, layout: &Layout<'_>) -> Result<&'a str, Fault> {
    let Some(numbers) = layout.numbers else {
        return Ok(line);
    };
    let read = |text| line::query(text, &layout.reading.boards);
    let Err(as_it_stands) = read(line) else {
        return Err(Fault::Contradicts(
            Guess::Numbers(numbers),
            layout.first_line,
        ));
    };
    let boards = numbers.strip(line).ok_or(as_it_stands);
    (boards.and_then(|boards| read(boards).map(|_| boards)))
        .map_err(|fault| Fault::UnderNumbers(fault.into(), numbers, layout.first_line))
}
