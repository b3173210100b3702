//! Finding the start and the goal in a line that has no columns to go by.

use std::ops::Range;

use super::resemblance::is_packed_cells;
use crate::cli::error::Fault;
use crate::puzzle::goals::named_goal;
use crate::puzzle::spelling::{Word, is_gap};
use crate::puzzle::{Board, BoardParser, Excerpt, MAX_SMALL_CELLS};

/// What a row asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Query {
    pub start: Board,
    pub goal: Board,
    pub has_own_goal: bool,
}

impl Query {
    /// Reads a start, and a goal if the row has a place for one. That place may be empty.
    ///
    /// It is boxed because it passes through a dozen results, each of which would copy it.
    pub fn read(parser: &BoardParser, start: &str, goal: Option<&str>) -> Result<Box<Self>, Fault> {
        if is_empty_row(start) {
            return Err(Fault::EmptyStart);
        }
        let own_goal = goal.filter(|goal| !is_empty_row(goal));
        let (start, found_goal) = parser.query(start, own_goal)?;
        if goal.is_some() && own_goal.is_none() && !parser.has_goal() {
            return Err(Fault::EmptyGoal);
        }
        Ok(Box::new(Self {
            start,
            goal: found_goal,
            has_own_goal: own_goal.is_some(),
        }))
    }
}

/// Where a line's boards are.
#[derive(Debug, Clone)]
pub struct Boards {
    pub start: Range<usize>,
    pub goal: Option<Range<usize>>,
    /// Where anything else begins.
    leftover: Option<usize>,
}

impl Boards {
    /// Reads the boards from the line that they were found in.
    pub fn query(&self, line: &str, parser: &BoardParser) -> Result<Box<Query>, Fault> {
        let goal = self.goal.clone().map(|goal| &line[goal]);
        let query = Query::read(parser, &line[self.start.clone()], goal)?;
        match self.leftover {
            Some(offset) => Err(Fault::Leftover(Excerpt::of(&line[offset..]))),
            None => Ok(query),
        }
    }
}

/// Whether a line holds nothing but separators and quotes, as a spreadsheet's empty row does.
pub fn is_empty_row(line: &str) -> bool {
    line.chars().all(|c| is_gap(c) && !"[]{}()".contains(c))
}

pub fn has_separator(text: &str) -> bool {
    text.contains([',', ';', '\t'])
}

/// Reads a line that holds a start, and perhaps a goal.
pub fn query(line: &str, parser: &BoardParser) -> Result<Box<Query>, Fault> {
    split(line, parser)?.query(line, parser)
}

/// Finds the boards of `line`.
pub fn split(line: &str, parser: &BoardParser) -> Result<Boards, Fault> {
    let cells = parser.known_shape().map(|shape| shape.cells());
    let words: Vec<Word<'_>> = parser.words(line).collect();
    if words.is_empty() {
        return Err(Fault::EmptyStart);
    }
    let (mut start, mut rest) = words.split_at(board_len(&words));
    if let ([id], [next, ..]) = (start, rest)
        && id.text.len() < next.text.len().min(6)
        && id.text.bytes().all(|byte| byte.is_ascii_digit())
        && next.text.len() > 3
        && is_packed_cells(next)
    {
        return Err(Fault::LeadingId);
    }
    // Only boards of 14 cells or more are 100 moves apart.
    let is_large = start.iter().map(|word| word.text.len()).sum::<usize>() >= 14 && start.len() < 9;
    let is_answer = |words| is_answer(words, 2 + usize::from(is_large));
    let mut goal: &[Word<'_>] = &[];
    if let Some(middle) = middle_of_pair(start, cells) {
        (start, goal) = start.split_at(middle);
    } else if !is_answer(rest) {
        (goal, rest) = rest.split_at(board_len(rest));
    }
    let span = |words: &[Word<'_>]| {
        let (first, last) = (words.first()?, words.last()?);
        Some(first.offset..last.end())
    };
    Ok(Boards {
        start: span(start).unwrap_or_default(),
        goal: span(goal),
        leftover: (!is_answer(rest)).then(|| rest[0].offset),
    })
}

/// How many words make up the first board, or the first two if both are spaced.
fn board_len(words: &[Word<'_>]) -> usize {
    let first = words[0];
    let later = words[1..].iter();
    if !first.begins_packed_board(words.get(1)) {
        let begins_goal = |word: &Word<'_>| {
            word.text.len() > 2
                && !word.is_cell()
                && (is_packed_cells(word) || named_goal(word.text).is_some())
        };
        return 1 + later.take_while(|word| !begins_goal(word)).count();
    }
    let rows = later.clone().take_while(|it| it.follows_slash()).count();
    let is_row = |word: &&Word<'_>| word.text.len() == 3;
    match first.text.len() {
        // `283 104 765`, or a spreadsheet's `283,104,765`.
        3 if rows == 0 => 1 + later.take(2).take_while(is_row).count(),
        ..=8 => 1 + rows,
        _ => 1,
    }
}

/// Where the goal begins, if `words` are the cells of two spaced boards.
fn middle_of_pair(words: &[Word<'_>], cells: Option<usize>) -> Option<usize> {
    let half = words.len() / 2;
    if half < 4 || words[0].begins_packed_board(words.get(1)) {
        return None;
    }
    // Two boards repeat every tile, and one board none.
    let tiles = words.iter().filter_map(Word::tile).map(usize::from);
    let low = tiles.filter(|tile| (1..half).contains(tile)).count();
    let is_pair = match words.len() {
        ..=MAX_SMALL_CELLS => low + 2 == words.len(),
        // One of them may be mistyped.
        _ => 2 * low > 3 * half,
    };
    if !is_pair && cells != Some(half) {
        return None;
    }
    // If one gap stands out, the boards divide there, even when that leaves one of them short.
    let strongest = words[1..].iter().map(strength).max()?;
    let mut cuts = (1..words.len()).filter(|&cut| strength(&words[cut]) == strongest);
    match (cuts.next(), cuts.next()) {
        (Some(cut), None) if cut.abs_diff(half) <= 2 => Some(cut),
        _ => words.len().is_multiple_of(2).then_some(half),
    }
}

/// How firmly the gap before `word` divides it from the previous one.
pub fn strength(word: &Word<'_>) -> (usize, [bool; 3]) {
    let brackets = word.gap.matches(['[', ']', '(', ')', '{', '}', '"', '\'']);
    let separators = ['\t', ';', ','].map(|separator| word.gap.contains(separator));
    (brackets.count(), separators)
}

/// Whether `words` are nothing, or the distance and moves that tilebase prints after boards.
fn is_answer(words: &[Word<'_>], most_digits: usize) -> bool {
    let Some(first) = words.first() else {
        return true;
    };
    let digits = first.text.strip_prefix('-').unwrap_or(first.text);
    let is_distance =
        first.text.len() <= most_digits && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_moves = |word: &Word<'_>| {
        let is_step = |c: char| c.is_ascii_digit() || "dlru".contains(c);
        let is_path = word.text.starts_with(['d', 'l', 'r', 'u']) && word.text.chars().all(is_step);
        is_path || matches!(word.text, "-" | "unsolvable")
    };
    has_separator(first.gap) && words[usize::from(is_distance)..].iter().all(is_moves)
}
