//! Fills tables in memory, with a part for each kind.

mod colours;
mod complete;
pub(crate) mod groups;
mod plan;

pub(crate) use plan::Plan;

use crate::cancel::Cancelled;

/// Hears the fraction done, and says whether to go on.
pub(crate) type Report<'a> = dyn FnMut(f64) -> Result<(), Cancelled> + 'a;
