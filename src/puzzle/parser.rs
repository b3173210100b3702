use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

use super::cell_list::CellList;
use super::dates::is_date;
use super::error::Cause;
use super::goals::{NamedGoal, named_goal};
use super::spelling::{BLANKS, Word, is_gap, words, words_with};
use super::tile_names::TileNames;
use super::{Board, BoardError, Excerpt, Notation, Shape};

/// Reads queries whose text may leave out the shape or the goal.
///
/// The required shape and the row breaks of start and goal each give the shape, and must agree.
/// With none of them it is the fallback shape, or else the square of 9, 16, 25... cells.
///
/// The blank is `0`, `.`, `x`, `_` or `*`. In a board that has none of those and every tile, it may
/// be `-`, `b`, `-1`, `None`, `null` or, from 16 cells up, their number. A goal may also be named:
/// `standard`, `blank-first` or `snail`, in the shape of its start.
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
    names: Option<Arc<TileNames>>,
    /// Whether four packed cells are a 2x2 board, and not what is left of a larger one.
    takes_2x2: bool,
}

#[derive(Debug, Clone)]
enum Goal<'a> {
    Named(NamedGoal),
    Written(CellList<'a>),
}

impl<'a> Goal<'a> {
    fn read(text: &'a str, names: Option<&TileNames>) -> Result<Self, BoardError> {
        // The letters of a goal's name may all be those of tiles.
        if let Some(goal) = names.and_then(|_| named_goal(text)) {
            return Ok(Self::Named(goal));
        }
        let is_word =
            || words(text).all(|word| word.text.len() > 4 && !word.text.contains(char::is_numeric));
        CellList::read(text, names)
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
        self.check_blank()
    }

    /// Names the tiles in order, for boards that do not number them from 1. Call it before
    /// [`Self::goal`].
    ///
    /// The list has names and ranges, such as `A-O`, `1-9,A-Z` or `0-23`. Letter case matters only
    /// where it tells two names apart, and a name is never a blank.
    ///
    /// ```
    /// use tilebase::BoardParser;
    ///
    /// let (start, _) = BoardParser::new().tiles("A-H")?.query("BHCA.DGFE", None)?;
    /// assert_eq!(start.to_string(), "283104765");
    /// # Ok::<(), tilebase::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A name is empty or repeated, is the blank that was set, or has a separator in it.
    pub fn tiles(mut self, names: &str) -> Result<Self, BoardError> {
        self.names = Some(Arc::new(names.parse()?));
        self.check_blank()
    }

    fn check_blank(self) -> Result<Self, BoardError> {
        let blanks = [self.blank.as_deref(), Some(self.usual_blank())];
        if let Some(blank) = blanks.into_iter().flatten().find(|it| self.is_name(it)) {
            return Err(Cause::BlankIsTile(Excerpt::of(blank)).into());
        }
        Ok(self)
    }

    fn is_name(&self, text: &str) -> bool {
        self.names().is_some_and(|names| names.tile(text).is_some())
    }

    fn names(&self) -> Option<&TileNames> {
        self.names.as_deref()
    }

    /// A way to write the blank that is no tile's name.
    pub(crate) fn usual_blank(&self) -> &'static str {
        let unnamed = BLANKS.into_iter().find(|blank| !self.is_name(blank));
        unnamed.unwrap_or(BLANKS[0])
    }

    /// Sets the goal of queries that have none of their own.
    ///
    /// # Errors
    ///
    /// `goal` is neither a board nor a goal's name, or has another shape than the required one.
    pub fn goal(mut self, goal: &str) -> Result<Self, BoardError> {
        self.goal = Some(match Goal::read(&self.respell(goal), self.names())? {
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
        let start = CellList::read(start, self.names())?;
        let own_goal = goal.map(|it| Goal::read(it, self.names())).transpose()?;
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

    /// `text` with a usual blank in place of the blank that was set.
    pub(crate) fn respell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Some(blank) = self.blank.as_deref().filter(|_| named_goal(text).is_none()) else {
            return text.into();
        };
        if blank.chars().count() == 1 || blank.contains(is_gap) {
            return text.replace(blank, self.usual_blank()).into();
        }
        let (mut respelled, mut from) = (String::new(), 0);
        for word in words(text).filter(|word| word.text.eq_ignore_ascii_case(blank)) {
            respelled.extend([&text[from..word.offset], self.usual_blank()]);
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
        shape.map_or_else(|| start.usual_shape(self.takes_2x2), Ok)
    }
}

// For the command, which must find the boards in a row before it can parse them.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
impl BoardParser {
    /// The words of `text`, which know the tiles' names.
    pub(crate) fn words<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Word<'a>> + Clone {
        words_with(text, self.names())
    }

    /// `moves`, with each tile's number in place of its name.
    pub(crate) fn number_tiles<'a>(&self, moves: &'a str, notation: Notation) -> Cow<'a, str> {
        let says_none = |it: Word<'_>| ["-1", "none"].contains(&&*it.text.to_lowercase());
        if self.names.is_none() || notation != Notation::Number || words(moves).any(says_none) {
            return moves.into();
        }
        let numbers = |word: Word<'_>| {
            let tiles: Option<Vec<u8>> = match word.as_one_cell().tile() {
                Some(tile) => Some(vec![tile]),
                None if word.text.contains(char::is_alphabetic) => word.packed_tiles().collect(),
                // Left as it is, a number would be played as the tile that it does not name.
                None => word.text.contains(char::is_numeric).then(|| vec![0]),
            };
            match tiles.filter(|_| !word.text.eq_ignore_ascii_case("unsolvable")) {
                Some(tiles) => tiles.iter().map(|tile| format!("{tile} ")).collect(),
                None => format!("{} ", word.text),
            }
        };
        self.words(moves).map(numbers).collect()
    }

    /// A parser of the same spellings, for text that may be a board of `shape` or of its own.
    pub(crate) fn for_any_board_of(&self, shape: Shape) -> Self {
        Self {
            fallback: Some(shape),
            blank: self.blank.clone(),
            names: self.names.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn has_tile_names(&self) -> bool {
        self.names.is_some()
    }

    /// The same parser, but four packed cells are a 2x2 board, as tilebase prints one.
    pub(crate) fn taking_2x2(mut self) -> Self {
        self.takes_2x2 = true;
        self
    }

    /// Whether a shape is required.
    pub(crate) fn has_shape(&self) -> bool {
        self.required.is_some()
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (board, _) = BoardParser::new().query(text, None)?;
        Ok(board)
    }
}
