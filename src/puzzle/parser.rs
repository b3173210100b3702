use std::borrow::Cow;
use std::str::FromStr;

use super::cell_list::CellList;
use super::dates::is_date;
use super::error::Cause;
use super::goals::{NamedGoal, named_goal};
use super::spelling::{is_gap, words};
use super::{Board, BoardError, Excerpt, Shape};

/// Reads queries whose text may leave out the shape or the goal.
///
/// The required shape and the row breaks of start and goal each give the shape, and must agree.
/// With none of them it is the fallback shape, or else 3x3 or 4x4 by the number of cells.
///
/// The blank is `0`, `.`, `x`, `_` or `*`. In a board that has none of those and every tile, it may
/// be `-`, `b`, `-1`, `None`, `null` or, among 16 cells, `16`. A goal may also be named: `standard`,
/// `blank-first` or `snail`, in the shape of its start.
///
/// ```
/// use tilebase::BoardParser;
///
/// let parser = BoardParser::new().shape("2x3".parse()?);
/// let (start, goal) = parser.query("412503", None)?;
/// assert_eq!(format!("{start} {goal}"), "412/503 123/450");
/// # Ok::<(), tilebase::BoardError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct BoardParser {
    required: Option<Shape>,
    fallback: Option<Shape>,
    goal: Option<Goal<'static>>,
    blank: Option<String>,
}

#[derive(Debug, Clone)]
enum Goal<'a> {
    Named(NamedGoal),
    Written(CellList<'a>),
}

impl<'a> Goal<'a> {
    fn read(text: &'a str) -> Result<Self, BoardError> {
        let is_word =
            || words(text).all(|word| word.text.len() > 4 && !word.text.contains(char::is_numeric));
        CellList::read(text)
            .map(Self::Written)
            .or_else(|error| match named_goal(text) {
                Some(goal) => Ok(Self::Named(goal)),
                None if is_word() && text.contains(char::is_lowercase) => {
                    Err(Cause::NotAGoal(Excerpt::of(text)).into())
                }
                None => Err(error),
            })
    }

    fn written(&self) -> Option<&CellList<'a>> {
        match self {
            Self::Named(_) => None,
            Self::Written(cells) => Some(cells),
        }
    }

    fn board(&self, shape: Shape) -> Result<Board, BoardError> {
        match self {
            Self::Named(goal) => Ok(goal(shape)),
            Self::Written(cells) => cells.board(shape),
        }
    }
}

impl BoardParser {
    /// A parser that assumes no shape, and the standard goal.
    pub fn new() -> Self {
        Self::default()
    }

    /// Requires every board to have this shape.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.required = Some(shape);
        self
    }

    /// Sets the shape of boards that nothing else gives one, such as that of the table in use.
    #[must_use]
    pub fn fallback_shape(mut self, shape: Shape) -> Self {
        self.fallback = Some(shape);
        self
    }

    /// Sets one more way to write the blank, such as `9` or `#`. Call it before [`Self::goal`].
    ///
    /// # Errors
    ///
    /// `blank` is empty.
    pub fn blank(mut self, blank: &str) -> Result<Self, BoardError> {
        if blank.is_empty() {
            return Err(Cause::EmptyBlank.into());
        }
        self.blank = Some(blank.to_owned());
        Ok(self)
    }

    /// Sets the goal of queries that have none of their own.
    ///
    /// # Errors
    ///
    /// `goal` is neither a board nor a goal's name, or has another shape than the required one.
    pub fn goal(mut self, goal: &str) -> Result<Self, BoardError> {
        self.goal = Some(match Goal::read(&self.respell(goal))? {
            Goal::Named(goal) => Goal::Named(goal),
            Goal::Written(goal) => {
                // A start's row breaks may yet give the shape. Any of the right size will do.
                let shape = self.settle_shape(&goal, None);
                goal.board(shape.or_else(|error| goal.any_shape().ok_or(error))?)?;
                Goal::Written(goal.into_owned())
            }
        });
        Ok(self)
    }

    /// Reads a start and its goal, which have the same shape.
    ///
    /// # Errors
    ///
    /// Either is not a board, or their shape is unknown or not agreed.
    pub fn query(&self, start: &str, goal: Option<&str>) -> Result<(Board, Board), BoardError> {
        let respelled_goal = goal.map(|goal| self.respell(goal));
        let query = self.read(&self.respell(start), respelled_goal.as_deref());
        query.map_err(
            |error| match [start].into_iter().chain(goal).find(|text| is_date(text)) {
                Some(date) => Cause::Date(Excerpt::of(date)).into(),
                None => error,
            },
        )
    }

    fn read(&self, start: &str, goal: Option<&str>) -> Result<(Board, Board), BoardError> {
        let start = CellList::read(start)?;
        let own_goal = goal.map(Goal::read).transpose()?;
        let goal = own_goal.as_ref().or(self.goal.as_ref());
        let shape = self.settle_shape(&start, goal.and_then(Goal::written))?;
        let start = start.board(shape)?;
        let goal = goal.map_or_else(|| Ok(Board::standard(shape)), |goal| goal.board(shape))?;
        Ok((start, goal))
    }

    /// The goal to use where there is no start to tell the shape. It is 3x3 if nothing else does.
    ///
    /// # Errors
    ///
    /// The goal that was set needs a shape, and has none.
    pub fn default_goal(&self) -> Result<Board, BoardError> {
        let shape = self.known_shape().unwrap_or(Shape::THREE_BY_THREE);
        match &self.goal {
            Some(Goal::Written(goal)) => goal.board(self.settle_shape(goal, None)?),
            Some(Goal::Named(goal)) => Ok(goal(shape)),
            None => Ok(Board::standard(shape)),
        }
    }

    /// `text` with 0 in place of the blank that was set.
    pub(crate) fn respell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Some(blank) = self.blank.as_deref().filter(|_| named_goal(text).is_none()) else {
            return text.into();
        };
        if blank.chars().count() == 1 || blank.contains(is_gap) {
            return text.replace(blank, "0").into();
        }
        let (mut respelled, mut from) = (String::new(), 0);
        for word in words(text).filter(|word| word.text.eq_ignore_ascii_case(blank)) {
            respelled.extend([&text[from..word.offset], "0"]);
            from = word.end();
        }
        (respelled + &text[from..]).into()
    }

    /// Whether a goal was set.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    /// The shape of a start without row breaks, if the settings give one.
    pub(crate) fn known_shape(&self) -> Option<Shape> {
        let of_goal = self.goal.as_ref().and_then(|goal| goal.written()?.shape);
        self.required.or(of_goal).or(self.fallback)
    }

    fn settle_shape(
        &self,
        start: &CellList<'_>,
        goal: Option<&CellList<'_>>,
    ) -> Result<Shape, BoardError> {
        let mut settled = self.required.map(|shape| (shape, "the shape asked for"));
        for board in std::iter::once(start).chain(goal) {
            match (board.shape, settled) {
                (Some(found), None) => settled = Some((found, "the start")),
                (Some(found), Some((expected, other))) if found != expected => {
                    return Err(BoardError::from(Cause::ShapesDiffer {
                        board: board.excerpt(),
                        found,
                        other,
                        expected,
                    }));
                }
                _ => {}
            }
        }
        let shape = settled.map(|(shape, _)| shape).or(self.fallback);
        shape.map_or_else(|| start.usual_shape(), Ok)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (board, _) = BoardParser::new().query(text, None)?;
        Ok(board)
    }
}
