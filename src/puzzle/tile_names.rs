//! Names for the tiles, on boards that do not number them from 1.

use std::collections::HashMap;
use std::str::FromStr;

use super::error::Cause;
use super::{BoardError, Excerpt, MAX_CELLS};

/// The tile that each name stands for. It parses from a list such as `1-9,A-Z`.
#[derive(Debug, Clone)]
pub(crate) struct TileNames(HashMap<String, u8>);

impl TileNames {
    pub(super) fn tile(&self, name: &str) -> Option<u8> {
        self.0.get(name).copied()
    }
}

impl FromStr for TileNames {
    type Err = BoardError;

    fn from_str(list: &str) -> Result<Self, BoardError> {
        let refuse = |reason| Err(Cause::NotTileNames(Excerpt::of(list), reason).into());
        let items = list.split(',').map(str::trim);
        let names: Vec<String> = items.flat_map(expand).take(MAX_CELLS).collect();
        if names.len() == MAX_CELLS {
            return refuse("it has more names than any board has tiles");
        }
        let mut tiles = HashMap::new();
        for (name, tile) in names.iter().zip(1..) {
            if name.is_empty() || !name.chars().all(may_be_in_name) {
                return refuse("a name is empty, or has a space or a separator in it");
            } else if tiles.insert(name.clone(), tile).is_some() {
                return refuse("a name is repeated");
            }
        }
        // Letter case matters only where it tells two names apart.
        for (name, tile) in names.iter().zip(1..) {
            tiles.entry(name.to_lowercase()).or_insert(tile);
            tiles.entry(name.to_uppercase()).or_insert(tile);
        }
        Ok(Self(tiles))
    }
}

/// Of ASCII's punctuation, most separates cells or begins a comment.
fn may_be_in_name(c: char) -> bool {
    c.is_alphanumeric() || "-_.*+!?@$%&".contains(c) || !c.is_ascii() && !c.is_whitespace()
}

/// The names in a range of numbers or of characters, which may run backwards, or else `item` itself.
fn expand(item: &str) -> Vec<String> {
    fn range<T: FromStr + Copy + Ord + ToString>(first: &str, last: &str) -> Option<Vec<String>>
    where
        std::ops::RangeInclusive<T>: DoubleEndedIterator<Item = T>,
    {
        let (first, last): (T, T) = (first.parse().ok()?, last.parse().ok()?);
        let names = (first..=last).chain((last..=first).rev().filter(|_| first != last));
        Some(names.take(MAX_CELLS).map(|it| it.to_string()).collect())
    }
    let ends = item.split_once('-');
    ends.and_then(|(first, last)| range::<u32>(first, last).or_else(|| range::<char>(first, last)))
        .unwrap_or_else(|| vec![item.to_owned()])
}
