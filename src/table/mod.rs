//! Tables: opening, saving, querying and verifying them.

mod batch;
mod verify;

pub use batch::Batch;

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{HEADER_LEN, Header, Recipe, VERSION};
use crate::index::Indexer;
use crate::kernel::Planes;
use crate::puzzle::{Board, Metric, Shape};
use crate::store::{self, Stored, TableFile};

/// Opening checks the distances of tables up to this size, which takes a few milliseconds.
const CHECKED_ON_OPENING: usize = 16_000_000;

/// The distance between every two boards of one shape, in one metric.
///
/// A table serves its shape and the transposed one. Clones share the same bytes.
///
/// ```
/// use tilebase::Table;
///
/// let table = Table::builtin();
/// let (start, goal) = ("283104765".parse()?, "123804765".parse()?);
/// assert_eq!(table.distance(&start, &goal)?, Some(4));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[derive(Clone)]
pub struct Table {
    contents: Arc<Contents>,
    /// The orientation in which boards without a shape of their own are read.
    shape: Shape,
}

struct Contents {
    file: TableFile,
    header: Header,
}

impl Table {
    /// The single-tile 3x3 table, which is part of the library.
    pub fn builtin() -> Self {
        static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/3x3.tilebase"));
        static TABLE: LazyLock<Table> = LazyLock::new(|| {
            Table::with_header_checked(TableFile::in_memory(BYTES))
                .expect("the build wrote a whole table")
        });
        TABLE.clone()
    }

    /// Maps a table file into memory, with no copy.
    ///
    /// This checks the header and the length, and up to 16 MB also the checksum of the distances.
    /// A larger table needs [`Table::verify`] for that.
    ///
    /// The file must not be changed in place while the table is alive. Deleting it, or replacing
    /// it as [`Table::save`] does, is fine.
    ///
    /// # Errors
    ///
    /// [`Error::Io`](crate::Error::Io) if the file cannot be read, or [`Error::Format`](crate::Error::Format) if it fails a check.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(TableFile::open(path.as_ref())?)
    }

    /// Reads a table from the bytes of a table file, with the checks of [`Table::open`].
    ///
    /// # Errors
    ///
    /// [`Error::Format`](crate::Error::Format) if they fail a check.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::read(TableFile::in_memory(bytes))
    }

    fn with_header_checked(file: TableFile) -> Result<Self> {
        let header = file.header(Header::read)?;
        Ok(Self {
            shape: header.shape,
            contents: Arc::new(Contents { file, header }),
        })
    }

    /// The fewest moves from `start` to `goal`, or `None` if no moves lead there.
    ///
    /// # Errors
    ///
    /// The boards differ in shape from each other or from the table.
    pub fn distance(&self, start: &Board, goal: &Board) -> Result<Option<u8>> {
        self.check_query(start, goal)?;
        let Planes { indexer, data } = self.planes();
        Ok(indexer.offset(start, goal).map(|offset| data[offset]))
    }

    /// The number of boards at each distance from `goal`, from 0 to the greatest.
    ///
    /// # Errors
    ///
    /// [`Error::WrongShape`](crate::Error::WrongShape) if the table does not serve the shape of `goal`.
    pub fn counts(&self, goal: &Board) -> Result<&[u64]> {
        self.check_shape(goal.shape())?;
        Ok(&self.header().counts[usize::from(self.indexer().view_of(goal).plane)])
    }

    /// The shape of the boards, in the orientation that the table was asked for.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The same table for boards of `shape`, which may be its own transposed.
    ///
    /// This matters only where boards carry no shape: in flat batches, and for random goals.
    ///
    /// # Errors
    ///
    /// [`Error::WrongShape`](crate::Error::WrongShape) for any other shape.
    pub fn with_shape(&self, shape: Shape) -> Result<Self> {
        self.check_shape(shape)?;
        Ok(Self {
            shape,
            ..self.clone()
        })
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.header().metric
    }

    /// The greatest distance between any two boards.
    pub fn diameter(&self) -> u8 {
        let greatest = self
            .header()
            .counts
            .iter()
            .map(|counts| counts.len() - 1)
            .max();
        greatest.unwrap_or_default() as u8
    }

    /// The file that the table was opened from, if any.
    pub fn path(&self) -> Option<&Path> {
        self.file().path()
    }

    /// The size of the table's file, in bytes.
    pub fn size(&self) -> usize {
        HEADER_LEN + self.planes().data.len()
    }

    /// The CRC-32 of the distances, as the header gives it.
    pub fn checksum(&self) -> u32 {
        self.header().data_checksum
    }

    /// The version of the file format.
    pub fn format_version(&self) -> u32 {
        VERSION
    }

    /// Writes the bytes of a table file to `writer`.
    ///
    /// # Errors
    ///
    /// Those of `writer`.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(&self.header_bytes())?;
        writer.write_all(self.planes().data)
    }

    /// Writes a table file.
    ///
    /// The file appears whole or not at all, and a table that was there stays intact for every
    /// process that has it open.
    ///
    /// # Errors
    ///
    /// [`Error::Io`](crate::Error::Io) if the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let (header, data) = (self.header_bytes(), self.planes().data);
        store::save(path.as_ref(), &header, data, &Cancel::new())
    }

    fn header_bytes(&self) -> [u8; HEADER_LEN] {
        let shape = self.shape;
        Header {
            shape,
            ..self.header().clone()
        }
        .to_bytes()
    }

    fn header(&self) -> &Header {
        &self.contents.header
    }

    pub(crate) fn indexer(&self) -> &Indexer {
        &self.header().indexer
    }

    pub(crate) fn planes(&self) -> Planes<'_> {
        Planes {
            indexer: self.indexer(),
            data: &self.file().bytes()[HEADER_LEN..],
        }
    }

    /// The entries for `goal`, which must have the table's shape.
    pub(crate) fn plane(&self, goal: &Board) -> &[u8] {
        let Planes { indexer, data } = self.planes();
        let plane = usize::from(indexer.view_of(goal).plane);
        &data[plane * indexer.plane_len()..][..indexer.plane_len()]
    }

    pub(crate) fn check_query(&self, start: &Board, goal: &Board) -> Result<()> {
        start.check_same_shape(goal)?;
        self.check_shape(start.shape())
    }
}

impl Stored for Table {
    const BUILT_IN: (Recipe, fn() -> Self) = (
        Recipe::complete(Shape::THREE_BY_THREE, Metric::Single),
        Self::builtin,
    );

    fn read(file: TableFile) -> Result<Self> {
        let table = Self::with_header_checked(file)?;
        if table.size() <= CHECKED_ON_OPENING {
            table.check_data_checksum()?;
        }
        Ok(table)
    }

    #[inline]
    fn file(&self) -> &TableFile {
        &self.contents.file
    }

    fn recipe(&self) -> Recipe {
        self.header().recipe()
    }

    #[inline]
    fn orientation(&self) -> Shape {
        self.shape
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("shape", &format_args!("{}", self.shape))
            .field("metric", &self.metric())
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}
