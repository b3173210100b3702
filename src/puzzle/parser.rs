use std::str::FromStr;

use super::error::Cause;
use super::spelling::Spelling;
use super::{Board, BoardError, Shape};

/// Reads queries whose text may leave out the shape or the goal.
///
/// The required shape and the row breaks of start and goal each give the shape, and must agree.
/// With none of them it is the fallback shape, or else 3x3 or 4x4 by the number of cells.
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
    goal: Option<Spelling<'static>>,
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

    /// Sets the goal of queries that have none of their own.
    ///
    /// # Errors
    ///
    /// The text is not a board, or not one of the shape that was set.
    pub fn goal(mut self, goal: &str) -> Result<Self, BoardError> {
        let goal = Spelling::read(goal)?.into_owned();
        // A start's row breaks may yet give the shape. Any of the right size will do for a check.
        let shape = self
            .settle_shape(&goal, None)
            .or_else(|error| goal.any_shape().ok_or(error))?;
        goal.board(shape)?;
        self.goal = Some(goal);
        Ok(self)
    }

    /// Reads a start and its goal, which have the same shape.
    ///
    /// # Errors
    ///
    /// A text is not a board, the two differ in shape, or nothing tells their shape.
    pub fn query(&self, start: &str, goal: Option<&str>) -> Result<(Board, Board), BoardError> {
        let start = Spelling::read(start)?;
        let own_goal = goal.map(Spelling::read).transpose()?;
        let goal = own_goal.as_ref().or(self.goal.as_ref());
        let shape = self.settle_shape(&start, goal)?;
        let start = start.board(shape)?;
        let goal = goal.map_or_else(|| Ok(Board::standard(shape)), |goal| goal.board(shape))?;
        Ok((start, goal))
    }

    /// The goal to use where there is no start to tell the shape. It is 3x3 if nothing else does.
    ///
    /// # Errors
    ///
    /// Nothing tells the shape of the goal that was set, or it does not fit the shape.
    pub fn default_goal(&self) -> Result<Board, BoardError> {
        match &self.goal {
            Some(goal) => goal.board(self.settle_shape(goal, None)?),
            None => Ok(Board::standard(
                self.known_shape().unwrap_or(Shape::THREE_BY_THREE),
            )),
        }
    }

    /// Whether a goal was set.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    /// The shape of a start without row breaks, if the settings give one.
    pub(crate) fn known_shape(&self) -> Option<Shape> {
        let of_goal = self.goal.as_ref().and_then(|goal| goal.shape);
        self.required.or(of_goal).or(self.fallback)
    }

    fn settle_shape(
        &self,
        start: &Spelling<'_>,
        goal: Option<&Spelling<'_>>,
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
