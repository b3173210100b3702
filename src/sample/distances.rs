use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::Error;

/// Which boards to take, by their distance from the goal. It parses from `20`, `20-25` or `max`.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Distances {
    /// Every board that reaches the goal.
    #[default]
    Any,
    /// The boards at these distances.
    Within(RangeInclusive<u8>),
    /// The farthest boards.
    Greatest,
    /// The boards that do not reach the goal.
    Unreachable,
}

impl Distances {
    /// The entries to take where `greatest` is the greatest. `None` means all, unread.
    pub(super) fn range(&self, greatest: u8) -> Option<RangeInclusive<u8>> {
        match self {
            Self::Any | Self::Unreachable => None,
            Self::Within(range) => Some(range.clone()),
            Self::Greatest => Some(greatest..=greatest),
        }
    }
}

impl FromStr for Distances {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("max") {
            return Ok(Self::Greatest);
        }
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        // No distance comes near 255, so a larger number selects what 255 does.
        let number = |text: &str| text.trim().parse::<u64>().ok();
        let clamp = |number: u64| u8::try_from(number).unwrap_or(u8::MAX);
        match (number(least), number(most)) {
            (Some(least), Some(most)) if least <= most => {
                Ok(Self::Within(clamp(least)..=clamp(most)))
            }
            _ => Err(Error::NotDistances {
                text: text.to_owned(),
            }),
        }
    }
}
