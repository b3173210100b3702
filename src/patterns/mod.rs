//! Pattern tables: opening, reading and verifying them.

mod colours;
mod groups;
mod pages;

pub(crate) use colours::{Approach, RailGuide, Sight};
pub(crate) use groups::{Gauge, Guide, Lookup, Placing};

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{KindCode, Recipe, TableKind, VERSION};
use crate::puzzle::{Board, Metric, Shape};
use crate::store::{Stored, TableFile};
use colours::ColourTables;
use groups::GroupTables;
use pages::PagedFile;

/// Lower bounds on the distance between any two boards of one shape, in one metric.
///
/// They guide a [`Solver`](crate::Solver)'s search to the exact answer, on shapes too large for a
/// complete [`Table`](crate::Table). One file serves every goal, and the transposed shape too.
/// Multi-tile moves have such tables on 3x3 and 4x4. Clones share the same bytes.
///
/// ```
/// use tilebase::{Metric, Patterns, Solver, Source};
///
/// let solver = Solver::with_source(Source::Patterns(Patterns::builtin()), Metric::Single)?;
/// let (start, goal) = ("5123/9674/dab8/0efc".parse()?, "1234/5678/9abc/def0".parse()?);
/// assert_eq!(solver.distance(&start, &goal)?, Some(9));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[derive(Clone)]
pub struct Patterns(Arc<Tables>);

enum Tables {
    Groups(GroupTables),
    Colours(ColourTables),
}

/// Pattern tables as a search for one goal reads them.
pub(crate) enum Guidance<'a> {
    Single(Box<Guide<'a>>),
    Multi(Box<RailGuide<'a>>),
}

impl Patterns {
    /// The small 4x4 tables for single-tile moves, which are part of the library.
    #[allow(clippy::missing_panics_doc, reason = "a test regenerates the file")]
    pub fn builtin() -> Self {
        static BYTES: &[u8] = include_bytes!("../../data/4x4.tilebase");
        static PATTERNS: LazyLock<Patterns> =
            LazyLock::new(|| Patterns::from_bytes(BYTES).expect("the built-in tables are whole"));
        PATTERNS.clone()
    }

    /// Maps a file of pattern tables into memory, with no copy.
    ///
    /// This checks the header and the length. Each page is checked when a search first reads it.
    /// The file must not be changed in place while the tables are alive.
    ///
    /// # Errors
    ///
    /// [`Error::Io`](crate::Error::Io) if the file cannot be read, or [`Error::Format`](crate::Error::Format) if it fails a check.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(TableFile::open(path.as_ref())?)
    }

    /// Reads pattern tables from the bytes of their file.
    ///
    /// # Errors
    ///
    /// [`Error::Format`](crate::Error::Format) if they fail the checks of [`Patterns::open`].
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::read(TableFile::in_memory(bytes))
    }

    /// The shape of the boards that the tables were made for.
    pub fn shape(&self) -> Shape {
        self.recipe().shape
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.recipe().metric
    }

    /// Whether these are the small tables or the large ones.
    pub fn kind(&self) -> TableKind {
        self.recipe().kind
    }

    /// The file that the tables were opened from, if any.
    pub fn path(&self) -> Option<&Path> {
        self.file().path()
    }

    /// The size of the file, in bytes.
    pub fn size(&self) -> usize {
        self.file().bytes().len()
    }

    /// The CRC-32 of the pages' checksums, which identifies the contents.
    pub fn checksum(&self) -> u32 {
        self.paged().checksum()
    }

    /// The version of the file format.
    pub fn format_version(&self) -> u32 {
        VERSION
    }

    /// Writes the bytes of the file to `writer`.
    ///
    /// # Errors
    ///
    /// Those of `writer`.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(self.file().bytes())
    }

    /// Writes the file, whole or not at all, as [`Table::save`](crate::Table::save) does.
    ///
    /// # Errors
    ///
    /// [`Error::Io`](crate::Error::Io) if it cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.file().save(path.as_ref(), &Cancel::new())
    }

    /// Checks the checksums and proves every entry, on `threads` threads (0 for one per core).
    ///
    /// # Errors
    ///
    /// [`Error::Format`](crate::Error::Format) if any byte is wrong.
    pub fn verify(&self, threads: usize) -> Result<()> {
        self.verify_or_cancel(threads, &Cancel::new())
    }

    pub(crate) fn verify_or_cancel(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        match &*self.0 {
            Tables::Groups(tables) => tables.verify(threads, cancel),
            Tables::Colours(tables) => tables.verify(threads, cancel),
        }
    }

    /// `goal` must have the tables' shape, or its transpose.
    pub(crate) fn guidance(&self, goal: &Board) -> Guidance<'_> {
        match &*self.0 {
            Tables::Groups(tables) => Guidance::Single(Guide::new(tables, goal).into()),
            Tables::Colours(tables) => Guidance::Multi(RailGuide::new(tables, goal).into()),
        }
    }

    /// A number of moves that no path from `start` to `goal` can beat.
    pub(crate) fn bound(&self, start: &Board, goal: &Board) -> Result<u8> {
        match self.guidance(goal) {
            Guidance::Single(guide) => guide.bound(start),
            Guidance::Multi(guide) => guide.bound(start),
        }
    }

    /// The quick way to many bounds of `shape`, if these tables have one.
    pub(crate) fn gauge(&self, shape: Shape, threads: usize) -> Option<Gauge<'_>> {
        match &*self.0 {
            Tables::Groups(tables) => Gauge::new(tables, shape, threads),
            Tables::Colours(_) => None,
        }
    }

    fn paged(&self) -> &PagedFile {
        match &*self.0 {
            Tables::Groups(tables) => &tables.file,
            Tables::Colours(tables) => &tables.file,
        }
    }
}

impl Stored for Patterns {
    const BUILT_IN: (Recipe, fn() -> Self) = (
        Recipe::patterns(Shape::FOUR_BY_FOUR, Metric::Single, false),
        Self::builtin,
    );

    fn read(file: TableFile) -> Result<Self> {
        Ok(Self(Arc::new(match KindCode::of(file.bytes()) {
            Some(KindCode::Colours) => Tables::Colours(ColourTables::read(file)?),
            _ => Tables::Groups(GroupTables::read(file)?),
        })))
    }

    fn file(&self) -> &TableFile {
        &self.paged().file
    }

    fn recipe(&self) -> Recipe {
        self.paged().recipe
    }
}

/// Takes a `distance` to that of a neighbour with this `entry`. Returns 0 downhill, and 2 uphill.
///
/// The distance changed by one, and the two candidates differ in bit 1, which the entry is.
#[inline(always)]
fn settle(distance: &mut u8, entry: u8) -> u8 {
    let lower = distance.wrapping_sub(1);
    let rise = (lower ^ entry << 1) & 2;
    *distance = lower.wrapping_add(rise);
    rise
}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Patterns")
            .field("shape", &format_args!("{}", self.shape()))
            .field("metric", &self.metric())
            .field("kind", &self.kind())
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}
