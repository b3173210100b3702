//! Finding a table without being told where it is.

use std::path::PathBuf;

use super::Generator;
use crate::cancel::Cancel;
use crate::error::{Error, Result, megabytes};
use crate::format::{Defect, Recipe, TableKind};
use crate::patterns::Patterns;
use crate::puzzle::{Metric, Shape};
use crate::store::{Stored, TableFile, folder};
use crate::table::Table;

/// A program that must be small is built with this flag, and the linker then drops those tables.
const FINDS_BUILT_IN: bool = !cfg!(tilebase_no_builtin);

impl Table {
    /// Tables for up to this many cells take a fraction of a second, so they are made when needed.
    pub(crate) const MADE_ON_DEMAND: usize = 10;

    /// The table for `shape` and `metric`: from the table folder, else built in, else made now.
    ///
    /// The folder is `TILEBASE_DIR`, or else `tilebase` in the platform's cache folder. A table for
    /// 12 cells is never made here; see [`Generator::install`].
    ///
    /// # Errors
    ///
    /// The shape has more than 12 cells, its 12-cell table is not installed or the folder cannot be
    /// read, or the file in the folder cannot be [opened](Table::open).
    pub fn find(shape: Shape, metric: Metric) -> Result<Self> {
        let finder = Finder {
            shape,
            metric,
            threads: 0,
            cancel: &Cancel::new(),
        };
        finder.table()
    }

    /// Whether there is a table to open or make. An unreadable folder has none to offer.
    pub(crate) fn is_at_hand(shape: Shape, metric: Metric) -> bool {
        shape.cells() <= Self::MADE_ON_DEMAND || is_at_hand::<Self>(Recipe::complete(shape, metric))
    }
}

/// What a table is sought for, and how to make it if need be.
pub(crate) struct Finder<'a> {
    pub(crate) shape: Shape,
    pub(crate) metric: Metric,
    pub(crate) threads: usize,
    pub(crate) cancel: &'a Cancel,
}

impl Finder<'_> {
    pub(crate) fn table(&self) -> Result<Table> {
        let recipe = Recipe::complete(self.shape, self.metric);
        self.find::<Table>(recipe)?.with_shape(self.shape)
    }

    /// The large tables if they are installed, and else the small ones.
    pub(crate) fn patterns(&self) -> Result<Patterns> {
        let recipe = |is_large| Recipe::patterns(self.shape, self.metric, is_large);
        installed(recipe(true))?.map_or_else(|| self.find(recipe(false)), Ok)
    }

    fn find<T: Stored>(&self, recipe: Recipe) -> Result<T> {
        if let Some(table) = installed(recipe)?.or_else(|| built_in(recipe).map(|get| get())) {
            return Ok(table);
        }
        let mut generator =
            (Generator::of(recipe).threads(self.threads)).cancel(self.cancel.clone());
        if is_indispensable(recipe) {
            return Err(Error::MissingTable {
                shape: recipe.shape,
                metric: recipe.metric,
                megabytes: megabytes(generator.plan()?.file_len()),
            });
        }
        T::read(generator.make()?)
    }
}

/// Whether the table of `recipe` need not be made.
pub(crate) fn is_at_hand<T: Stored>(recipe: Recipe) -> bool {
    built_in::<T>(recipe).is_some() || matches!(folder::find(recipe), Ok(Some(_)))
}

/// Whether no table that takes only a moment to make would do in its place.
fn is_indispensable(recipe: Recipe) -> bool {
    recipe.kind == TableKind::Complete && recipe.shape.cells() > Table::MADE_ON_DEMAND
}

fn built_in<T: Stored>(recipe: Recipe) -> Option<fn() -> T> {
    (FINDS_BUILT_IN && recipe == T::BUILT_IN.0).then_some(T::BUILT_IN.1)
}

/// The table in the table folder, if there is one.
fn installed<T: Stored>(recipe: Recipe) -> Result<Option<T>> {
    let open = |path: PathBuf| {
        let table = T::read(TableFile::open(&path)?)?;
        match (table.check_metric(recipe.metric)).and_then(|()| table.check_shape(recipe.shape)) {
            Ok(()) => Ok(table),
            Err(_) => Err(table.damaged(Defect::Misnamed)),
        }
    };
    let path = match folder::find(recipe) {
        // A service account often cannot read the home folder that it was left with.
        Err(_) if !is_indispensable(recipe) => None,
        found => found?,
    };
    (path.map(open).transpose()).map_err(|error| error.expecting(recipe))
}
