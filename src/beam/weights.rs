//! The learned weights, laid out so that a slide's change of score takes one lookup a nearby tile.

use std::sync::{LazyLock, OnceLock};

use super::offset::Offset;
use super::terms::{self, BLANK, CONTENTS, REACH, Term};
use crate::puzzle::{Direction, Metric, Shape};

/// A search has this many stages, from near the goal to far from it, each with its own weights.
pub const STAGES: usize = 3;
/// Shapes fall into this many classes, each with its own weights.
pub const CLASSES: usize = 6;
/// The sets of weights: by metric, then by class, then by stage.
pub const SETS: usize = 2 * CLASSES * STAGES;

/// The number of [`slots`].
pub const SLOTS: usize = (2 * REACH * (REACH + 2)) as usize;

/// What `examples/train` made.
pub static BUILT_IN: LazyLock<Model> =
    LazyLock::new(|| Model::new(include_bytes!("../../data/beam.weights")));

/// Every set of weights.
pub struct Model<'a> {
    bytes: &'a [u8],
    sets: [OnceLock<Weights>; SETS],
}

impl<'a> Model<'a> {
    /// `bytes` has each term's weight in each set, as a little-endian `i16`.
    pub fn new(bytes: &'a [u8]) -> Self {
        assert_eq!(bytes.len(), 2 * SETS * terms::count());
        Self {
            bytes,
            sets: [const { OnceLock::new() }; SETS],
        }
    }

    /// The number of the set that serves a stage.
    pub fn set(metric: Metric, shape: Shape, stage: usize) -> usize {
        let class = match (shape.landscape().rows(), shape.cells()) {
            (2, _) => 0,
            (3, _) => 1,
            (rows, cells) if cells >= 3 * rows * rows => 2,
            (_, ..=30) => 3,
            (_, ..=64) => 4,
            _ => 5,
        };
        (usize::from(metric == Metric::Multi) * CLASSES + class) * STAGES + stage
    }

    pub fn weights(&self, set: usize) -> &Weights {
        self.sets[set].get_or_init(|| {
            let values = &self.bytes.as_chunks().0[set * terms::count()..][..terms::count()];
            Weights::new(values.iter().copied().map(i16::from_le_bytes).collect())
        })
    }
}

/// One set of weights.
pub struct Weights {
    values: Vec<i16>,
    /// The sums of the terms in [`terms::OF_PAIRS`].
    pairs: Vec<[i16; CONTENTS]>,
    /// By the slide's direction, the sliding tile's content, and whether that changes.
    changes: Vec<OnceLock<Box<Changes>>>,
}

/// What a slide does to the weights of pairs.
pub struct Changes {
    /// That of the blank and the sliding tile.
    pub own: i16,
    /// Those of either with another tile, by its [slot](slots) and then its content.
    ///
    /// The blank's entries are 0. Room after the last slot lets any byte index it with no check.
    pub nearby: [i16; SLOTS * CONTENTS + 256],
}

impl Weights {
    fn new(values: Vec<i16>) -> Self {
        let sum = |terms: [u16; 2]| values[usize::from(terms[0])] + values[usize::from(terms[1])];
        Self {
            pairs: terms::OF_PAIRS.iter().map(|row| row.map(sum)).collect(),
            changes: (0..4 * BLANK * 2).map(|_| OnceLock::new()).collect(),
            values,
        }
    }

    pub fn of(&self, term: Term) -> i32 {
        self.values[term].into()
    }

    /// The weights of a cell's content with each content of its `nth` [partner](terms::partners).
    pub fn pairs(&self, nth: usize, content: usize) -> &[i16; CONTENTS] {
        &self.pairs[nth * CONTENTS + content]
    }

    /// For a blank that goes in `direction`, and a tile whose content goes from `before` to `after`.
    #[inline]
    pub fn changes(&self, direction: Direction, before: usize, after: usize) -> &Changes {
        let index = (direction as usize * BLANK + before) * 2 + usize::from(after != before);
        let changes = &self.changes[index];
        changes.get().unwrap_or_else(|| {
            changes
                .get_or_init(move || self.work_out(Offset::step(direction), before, after).into())
        })
    }

    fn work_out(&self, step: Offset, before: usize, after: usize) -> Changes {
        static NTH: LazyLock<Vec<Option<usize>>> = LazyLock::new(|| {
            Offset::within(REACH + 1)
                .map(|apart| terms::partners().position(|other| other == apart))
                .collect()
        });
        let pairs = |apart: Offset, content| {
            NTH[apart.rank(REACH + 1)].map_or(&[0; CONTENTS], |nth| self.pairs(nth, content))
        };
        let mut nearby = [0; _];
        for (changes, place) in nearby.chunks_mut(CONTENTS).zip(slots(step)) {
            let gained = [pairs(place, after), pairs(place - step, BLANK)];
            let lost = [pairs(place - step, before), pairs(place, BLANK)];
            for (other, change) in changes[..BLANK].iter_mut().enumerate() {
                *change = gained[0][other] + gained[1][other] - lost[0][other] - lost[1][other];
            }
        }
        Changes {
            own: pairs(-step, BLANK)[after] - pairs(step, BLANK)[before],
            nearby,
        }
    }
}

/// The *slots* of a slide: the places within reach of either end, from a blank that goes by `step`.
pub fn slots(step: Offset) -> impl Iterator<Item = Offset> {
    Offset::within(REACH + 1)
        .filter(move |&place| (1..=REACH).contains(&place.length().min((place - step).length())))
}
