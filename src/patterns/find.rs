//! Finding pattern tables without being told where they are.

use super::Patterns;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{Defect, Recipe};
use crate::puzzle::Shape;
use crate::store::folder;
use crate::table::{FINDS_BUILT_IN, Generator};

impl Patterns {
    /// The best tables for `shape`: large or small from the table folder, else the built-in ones,
    /// else small ones made now.
    pub(crate) fn find_or_make(shape: Shape, threads: usize, cancel: &Cancel) -> Result<Self> {
        for is_large in [true, false] {
            if let Some(patterns) = Self::installed(Recipe::patterns(shape, is_large))? {
                return Ok(patterns);
            }
        }
        if Self::are_built_in(shape) {
            return Ok(Self::builtin());
        }
        let generator = Generator::new(shape).threads(threads);
        generator.cancel(cancel.clone()).small_patterns().run()
    }

    /// Whether there are tables that need not be made.
    pub(crate) fn are_at_hand(shape: Shape) -> bool {
        let is_installed =
            |is_large| matches!(folder::find(Recipe::patterns(shape, is_large)), Ok(Some(_)));
        Self::are_built_in(shape) || is_installed(true) || is_installed(false)
    }

    fn are_built_in(shape: Shape) -> bool {
        FINDS_BUILT_IN && (shape.rows(), shape.columns()) == (4, 4)
    }

    fn installed(recipe: Recipe) -> Result<Option<Self>> {
        let open = |path| {
            let patterns = Self::open(path)?;
            match patterns.check_shape(recipe.shape) {
                Ok(()) => Ok(patterns),
                Err(_) => Err(patterns.damaged(Defect::Misnamed)),
            }
        };
        // An unreadable folder costs only speed, since small tables are always at hand.
        let path = folder::find(recipe).ok().flatten();
        (path.map(open).transpose()).map_err(|error| error.expecting(recipe))
    }
}
