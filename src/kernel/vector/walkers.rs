//! A walk downhill in each lane, one trial at a time.

use super::Simd;
use super::places::Places;
use super::spots::{DOWN, HORIZONTAL, LEFT, RIGHT, Spots, UP, VERTICAL, by_way};
use crate::index::UNREACHABLE;
use crate::puzzle::{Columns, Direction, NO_MOVE};

const ANY_WAY: u8 = HORIZONTAL | VERTICAL;

/// What the metric changes about a walk.
pub(super) struct Rules<S: Simd> {
    /// The most tiles that one move slides.
    reach: usize,
    /// By the way of a move, the ways that the next can take. No shortest path turns back, and
    /// where a move can slide several tiles, none goes straight on.
    onward: S::Bytes,
    /// By direction, the column of its shortest move.
    first_columns: [u8; 4],
}

impl<S: Simd> Rules<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, columns: &Columns) -> Self {
        let onward = match columns.reach() {
            1 => [
                HORIZONTAL | DOWN,
                VERTICAL | LEFT,
                VERTICAL | RIGHT,
                HORIZONTAL | UP,
            ],
            _ => [HORIZONTAL, VERTICAL, VERTICAL, HORIZONTAL],
        };
        Self {
            reach: columns.reach(),
            onward: simd.table(by_way(onward)),
            first_columns: Direction::ALL.map(|direction| columns.of(direction.into())),
        }
    }
}

/// A walk in each lane.
pub(super) struct Walkers<S: Simd, const ROWS: usize, const COLUMNS: usize> {
    simd: S,
    spots: Spots<S, ROWS, COLUMNS>,
    /// The moves in the whole path.
    length: S::Bytes,
    played: S::Bytes,
    /// The ways that are not ruled out for the next move: none once the walk is over.
    open: S::Bytes,
    /// The way of the move on trial.
    way: S::Bytes,
    /// How many tiles it slides beyond the first.
    extra: S::Bytes,
    /// Its way again if a longer move is legal, and otherwise 0.
    further: S::Bytes,
    /// Every lane that is still walking has played at least this many moves.
    fewest_played: usize,
}

impl<S: Simd, const ROWS: usize, const COLUMNS: usize> Walkers<S, ROWS, COLUMNS> {
    #[inline(always)]
    pub(super) fn new(simd: S, spots: Spots<S, ROWS, COLUMNS>, length: S::Bytes) -> Self {
        let zero = simd.splat(0);
        let has_no_moves = simd.either(
            simd.is_zero(length),
            simd.equal(length, simd.splat(UNREACHABLE)),
        );
        Self {
            simd,
            spots,
            length,
            played: zero,
            open: simd.select(has_no_moves, zero, spots.exits()),
            way: zero,
            extra: zero,
            further: zero,
            fewest_played: 0,
        }
    }

    #[inline(always)]
    pub(super) fn is_walking(&self) -> bool {
        let simd = self.simd;
        simd.any(simd.greater(self.open, simd.splat(0)))
    }

    /// Puts the first open move on trial, and notes the place that it leads to.
    #[inline(always)]
    pub(super) fn try_next(&mut self, rules: &Rules<S>, places: &mut Places, first: usize) {
        let simd = self.simd;
        self.way = simd.splat(0);
        for direction in (0..4).rev() {
            let way = self.spots.ways[direction];
            self.way = simd.select(simd.disjoint(self.open, way), self.way, way);
        }
        let next = self.after(rules, self.way);
        let needs_reading = if rules.reach == 1 {
            // Only where there is a choice.
            simd.greater(self.open, self.way)
        } else {
            self.further = simd.and(self.way, next.exits());
            simd.greater(self.open, simd.splat(0))
        };
        next.note_places(places, first, needs_reading);
    }

    /// Plays each move that the distances `found` have settled, and notes it in `trail`.
    #[inline(always)]
    pub(super) fn advance(&mut self, rules: &Rules<S>, found: &[u8], trail: &mut [S::Bytes]) {
        let (simd, zero, one) = (self.simd, self.simd.splat(0), self.simd.splat(1));
        let played_after = simd.add(self.played, one);
        let descends = simd.equal(simd.read(found), simd.sub(self.length, played_after));
        // The ways that are still open if the trial failed.
        let others = simd.add(simd.sub(self.open, self.way), self.further);
        let way = if rules.reach == 1 {
            // Some move descends, so the last one left needs no trial.
            let only_other = simd.lookup(simd.table(by_way([DOWN, LEFT, RIGHT, UP])), others);
            let is_settled = simd.either(descends, simd.is_zero(others));
            simd.select(is_settled, self.way, only_other)
        } else {
            simd.keep(descends, self.way)
        };
        let stays = simd.is_zero(way);

        self.note(rules, way, trail);
        self.spots = self.after(rules, way);
        self.played = simd.select(stays, self.played, played_after);
        let onward = simd.and(self.spots.exits(), simd.lookup(rules.onward, way));
        let open = simd.select(stays, others, onward);
        self.open = simd.select(simd.equal(self.played, self.length), zero, open);
        let lengthens = simd.both(stays, simd.greater(self.further, zero));
        self.extra = simd.keep(lengthens, simd.add(self.extra, one));

        let is_hindmost = simd.equal(self.played, simd.splat(self.fewest_played as u8));
        let any_lags = simd.any(simd.both(is_hindmost, simd.greater(self.open, zero)));
        self.fewest_played += usize::from(!any_lags);
    }

    /// Adds the column of the move along `way`, if there is one, to each lane's path.
    ///
    /// Lanes differ in how far they have got, so it visits each move that may be some lane's next.
    #[inline(always)]
    fn note(&self, rules: &Rules<S>, way: S::Bytes, trail: &mut [S::Bytes]) {
        let simd = self.simd;
        let mut column = simd.splat(NO_MOVE);
        for direction in 0..4 {
            let is_taken = simd.equal(way, self.spots.ways[direction]);
            let taken = simd.add(simd.splat(rules.first_columns[direction]), self.extra);
            column = simd.select(is_taken, taken, column);
        }
        for nth in self.fewest_played..trail.len() {
            let is_next = simd.equal(self.played, simd.splat(nth as u8));
            trail[nth] = simd.select(is_next, column, trail[nth]);
        }
    }

    /// The boards after the move along `way` that slides as many tiles as the one on trial.
    #[inline(always)]
    fn after(&self, rules: &Rules<S>, way: S::Bytes) -> Spots<S, ROWS, COLUMNS> {
        let (simd, mut spots) = (self.simd, self.spots);
        spots.step(way, ANY_WAY);
        if rules.reach > 1 {
            for extra in 0..COLUMNS - 2 {
                let goes_on = simd.greater(self.extra, simd.splat(extra as u8));
                let possible = if extra + 2 < ROWS {
                    ANY_WAY
                } else {
                    HORIZONTAL
                };
                spots.step(simd.keep(goes_on, way), possible);
            }
        }
        spots
    }

    /// Counts the lanes before the first that has a path, but that a damaged table kept from it.
    #[inline(always)]
    pub(super) fn count_sound(&self) -> usize {
        let simd = self.simd;
        let has_arrived = simd.both(
            self.spots.is_at_goal(),
            simd.equal(self.played, self.length),
        );
        let astray = simd.select(has_arrived, simd.splat(0), simd.splat(1));
        simd.leading_true(simd.is_zero(simd.keep(self.spots.exists, astray)))
    }
}
