//! What a score is made of: a sum of weights, one for each *term* that a board has.
//!
//! A term is a kind and up to three offsets. Terms that are mirror images share a weight, and none
//! names a cell, so the same weights serve any goal and many shapes. A tile's *home* is its cell in
//! the goal, and its *drift* is the offset from the tile to its home.

use std::array;
use std::sync::LazyLock;

use super::offset::Offset;
use crate::puzzle::{MAX_CELLS, Shape};

/// Cells at most this many steps apart are a pair.
pub const REACH: i32 = 3;
/// A pair's terms tell drifts apart up to this far.
pub const DRIFT: i32 = 3;
/// The *content* of a cell is the rank of its tile's drift, or this for the blank.
pub const BLANK: usize = (2 * DRIFT as usize + 1).pow(2);
pub const CONTENTS: usize = BLANK + 1;
/// A wall is felt from this far.
const WALL: i32 = 3;

/// The first terms are for a tile's first step home, its second, and so on.
pub const STEPS: usize = MAX_CELLS / 2 - 1;
/// The next are for a step in each zone, by its distance from the blank's home.
const ZONES: usize = 12;

/// The number of a weight.
pub type Term = usize;

/// Those from `BlankByTile` on are for pairs, and begin with the offset between the two cells.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    Drift,
    HomeByWalls,
    TileByWalls,
    HomeByBlankHome,
    BlankDrift,
    BlankByWalls,
    BlankByTile,
    BlankByHeading,
    PairDrifts,
    PairHomes,
    PairInLine,
}

impl Kind {
    const ALL: [Self; 11] = [
        Self::Drift,
        Self::HomeByWalls,
        Self::TileByWalls,
        Self::HomeByBlankHome,
        Self::BlankDrift,
        Self::BlankByWalls,
        Self::BlankByTile,
        Self::BlankByHeading,
        Self::PairDrifts,
        Self::PairHomes,
        Self::PairInLine,
    ];

    /// How far each offset is told apart. Longer ones count as this long.
    fn radii(self) -> [i32; 3] {
        match self {
            Self::Drift | Self::BlankDrift => [7, 0, 0],
            Self::HomeByWalls | Self::TileByWalls => [WALL, 2, 0],
            Self::HomeByBlankHome => [7, 2, 0],
            Self::BlankByWalls => [WALL, 0, 0],
            Self::BlankByTile => [REACH, DRIFT, 0],
            Self::BlankByHeading => [REACH, 1, 0],
            Self::PairDrifts => [REACH, 2, 2],
            Self::PairHomes | Self::PairInLine => [REACH, 4, 0],
        }
    }

    #[inline]
    fn rank(self, offsets: [Offset; 3]) -> usize {
        let append = |rank, (offset, radius): (Offset, i32)| {
            rank * (2 * radius as usize + 1).pow(2) + offset.rank(radius)
        };
        offsets.into_iter().zip(self.radii()).fold(0, append)
    }

    #[inline]
    fn term(self, first: Offset, second: Offset, third: Offset) -> Term {
        NUMBERING.by_kind[self as usize][self.rank([first, second, third])].into()
    }
}

/// The weight that each term uses, by its kind and rank.
struct Numbering {
    by_kind: [Vec<u16>; Kind::ALL.len()],
    count: usize,
}

static NUMBERING: LazyLock<Numbering> = LazyLock::new(|| {
    let mut count = (STEPS + ZONES) as u16;
    let by_kind = Kind::ALL.map(|kind| {
        let [firsts, seconds, thirds] = kind.radii().map(Offset::within);
        let firsts = firsts
            .filter(|&first| kind < Kind::BlankByTile || partners().any(|apart| apart == first));
        let mut numbers = vec![None; kind.rank([Offset(i32::MAX, i32::MAX); 3]) + 1];
        for first in firsts {
            for second in seconds.clone() {
                for third in thirds.clone() {
                    if numbers[kind.rank([first, second, third])].is_some() {
                        continue;
                    }
                    let images = [first, second, third].map(Offset::images);
                    for [a, b, c] in (0..8).map(|nth| images.map(|images| images[nth])) {
                        numbers[kind.rank([a, b, c])] = Some(count);
                        // A pair is the same when seen from its other tile.
                        if kind == Kind::PairDrifts {
                            numbers[kind.rank([-a, c, b])] = Some(count);
                        }
                    }
                    count += 1;
                }
            }
        }
        numbers.into_iter().map(Option::unwrap_or_default).collect()
    });
    let count = count.into();
    Numbering { by_kind, count }
});

/// The number of weights.
pub fn count() -> usize {
    NUMBERING.count
}

/// The terms of the tile, or the blank, that is at `place` and has this `home`.
pub fn of_cell(
    shape: Shape,
    place: Offset,
    home: Offset,
    blank_home: Offset,
    mut add: impl FnMut(Term),
) {
    let (drift, none) = (home - place, Offset::ZERO);
    if home == blank_home {
        add(Kind::BlankDrift.term(drift, none, none));
        add(Kind::BlankByWalls.term(walls(shape, place), none, none));
        return;
    }
    let (there, longest) = (place - blank_home, shape.landscape().columns());
    for (from, steps) in [(there.0, drift.0), (there.1, drift.1)] {
        for nth in 1..=steps.abs() {
            add(nth as Term - 1);
            // It pays to finish far from the blank's home first, so where a step lies matters too.
            let half_steps = 2 * from + (2 * nth - 1) * steps.signum();
            add(STEPS + ZONES * half_steps.unsigned_abs() as usize / (2 * longest));
        }
    }
    add(Kind::Drift.term(drift, none, none));
    add(Kind::HomeByWalls.term(walls(shape, home), drift, none));
    add(Kind::TileByWalls.term(walls(shape, place), drift, none));
    add(Kind::HomeByBlankHome.term(blank_home - home, drift, none));
}

/// The offsets from a cell to those that it is paired with. The later cells are the second half.
pub fn partners() -> impl Iterator<Item = Offset> {
    Offset::within(REACH).filter(|apart| (1..=REACH).contains(&apart.length()))
}

/// The two terms of each pair, by partner, by the first cell's content and by the partner's.
pub static OF_PAIRS: LazyLock<Vec<[[u16; 2]; CONTENTS]>> = LazyLock::new(|| {
    let drifts: Vec<_> = Offset::within(DRIFT).map(Some).chain([None]).collect();
    let row = |apart, first| {
        array::from_fn(|nth| of_pair(apart, first, drifts[nth]).map(|term| term as u16))
    };
    let rows = |apart| drifts.iter().map(move |&first| row(apart, first));
    partners().flat_map(rows).collect()
});

/// The terms of two cells, the second `apart` from the first, by their drifts. The blank has none.
#[inline]
fn of_pair(apart: Offset, first: Option<Offset>, second: Option<Offset>) -> [Term; 2] {
    let none = Offset::ZERO;
    let with_blank = |apart, drift| {
        [Kind::BlankByTile, Kind::BlankByHeading].map(|kind| kind.term(apart, drift, none))
    };
    match (first, second) {
        (None, drift) => with_blank(apart, drift.unwrap_or(none)),
        (Some(drift), None) => with_blank(-apart, drift),
        (Some(first), Some(second)) => {
            // Two tiles that are in their home row, or column, cannot pass without leaving it.
            let in_line = (first.0, second.0) == (0, 0) || (first.1, second.1) == (0, 0);
            let homes = if in_line {
                Kind::PairInLine
            } else {
                Kind::PairHomes
            };
            [
                Kind::PairDrifts.term(apart, first, second),
                homes.term(apart, apart + second - first, none),
            ]
        }
    }
}

/// Points to the walls near `place`, and is the longer the nearer they are.
fn walls(shape: Shape, place: Offset) -> Offset {
    let pull = |gap: i32| (WALL - gap).max(0);
    let along = |at: i32, side: usize| pull(side as i32 - 1 - at) - pull(at);
    Offset(
        along(place.0, shape.rows()),
        along(place.1, shape.columns()),
    )
}
