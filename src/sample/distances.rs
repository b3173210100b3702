//! Choosing boards by their distance.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::Error;

/// Which boards to take, by their distance from the goal.
///
/// It parses from `20`, `20-25`, a list such as `5,10,15-17`, or `max`.
///
/// ```
/// use tilebase::Distances;
///
/// let list: Distances = "5,10,15-17".parse()?;
/// assert_eq!(list, Distances::from_iter([5, 10, 15, 16, 17]));
/// # Ok::<(), tilebase::Error>(())
/// ```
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
    /// The boards in any of these ranges. Their order and overlaps change nothing.
    Among(Vec<RangeInclusive<u8>>),
}

impl Distances {
    /// The distances to take where `greatest` is the greatest. `None` means all, unread.
    pub(super) fn set(&self, greatest: u8) -> Option<DistanceSet> {
        match self {
            Self::Any | Self::Unreachable => None,
            Self::Within(range) => Some(range.clone().collect()),
            Self::Greatest => Some(DistanceSet::only(greatest)),
            Self::Among(ranges) => Some(ranges.iter().cloned().flatten().collect()),
        }
    }
}

impl FromIterator<u8> for Distances {
    fn from_iter<I: IntoIterator<Item = u8>>(distances: I) -> Self {
        match &DistanceSet::from_iter(distances).runs()[..] {
            [range] => Self::Within(range.clone()),
            ranges => Self::Among(ranges.to_vec()),
        }
    }
}

impl FromStr for Distances {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("max") {
            return Ok(Self::Greatest);
        }
        let ranges: Option<Vec<_>> = text.split(',').map(parse_range).collect();
        let ranges = ranges.ok_or_else(|| Error::NotDistances {
            text: text.to_owned(),
        })?;
        Ok(ranges.into_iter().flatten().collect())
    }
}

fn parse_range(text: &str) -> Option<RangeInclusive<u8>> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let (least, most) = (number(least)?, number(most)?);
    // No exact distance is over 254, so a larger number selects what 255 does.
    let clamp = |number: u64| u8::try_from(number).unwrap_or(u8::MAX);
    (least <= most).then(|| clamp(least)..=clamp(most))
}

/// A set of distances.
#[derive(Debug, Clone, Copy)]
pub(super) struct DistanceSet([bool; 256]);

impl DistanceSet {
    pub(super) fn all() -> Self {
        Self([true; 256])
    }

    pub(super) fn only(distance: u8) -> Self {
        Self::from_iter([distance])
    }

    pub(super) fn contains(&self, distance: u8) -> bool {
        self.0[usize::from(distance)]
    }

    /// The members, nearest first.
    pub(super) fn iter(self) -> impl DoubleEndedIterator<Item = u8> {
        (0..=u8::MAX).filter(move |&distance| self.contains(distance))
    }

    /// The fewest ranges that hold just the members, nearest first.
    pub(super) fn runs(self) -> Vec<RangeInclusive<u8>> {
        let members: Vec<_> = self.iter().collect();
        let runs = members.chunk_by(|near, far| far - near == 1);
        runs.map(|run| run[0]..=run[run.len() - 1]).collect()
    }
}

impl FromIterator<u8> for DistanceSet {
    fn from_iter<I: IntoIterator<Item = u8>>(distances: I) -> Self {
        let mut set = [false; 256];
        for distance in distances {
            set[usize::from(distance)] = true;
        }
        Self(set)
    }
}
