//! Constant tables that make steps and ranks cheap.

/// What a step of the blank does to the tiles: those between its two cells rotate by one place.
/// Within a row that is just one tile, which stays.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub(super) window: u64,
    pub(super) up: u8,
    pub(super) down: u8,
}

/// By the blank's cell before and after.
pub(super) static ROTATIONS: [[Rotation; 16]; 16] = {
    let mut rotations = [[Rotation {
        window: 0,
        up: 0,
        down: 0,
    }; 16]; 16];
    let mut pair = 0;
    while pair < 256 {
        let (first, end) = (pair / 16, pair % 16);
        if first < end {
            let (window, across) = (
                low_nibbles(end) ^ low_nibbles(first),
                4 * (end - first - 1) as u8,
            );
            rotations[first][end] = Rotation {
                window,
                up: 4,
                down: across,
            };
            rotations[end][first] = Rotation {
                window,
                up: across,
                down: 4,
            };
        }
        pair += 1;
    }
    rotations
};

/// Nibble `n` holds `n`.
pub(super) const IDENTITY: u64 = 0xfedc_ba98_7654_3210;

/// `ABOVE[n]` has a 1 in each nibble above the `n`th.
pub(super) const ABOVE: [u64; 16] = {
    let mut ones = [0; 16];
    let mut nibble = 0;
    while nibble < 16 {
        ones[nibble] = 0x1111_1111_1111_1110 << (4 * nibble);
        nibble += 1;
    }
    ones
};

/// What the first four of eight tiles, and the last four, add to the half rank: doubled, plus the
/// parity of their digits. The index is their names, at three bits each.
///
/// Each four are enough for their own digits: a digit counts the smaller names that come later,
/// which is also the name less the smaller ones that come earlier.
pub(super) static FOURS: [[u16; 4096]; 2] = {
    let mut fours = [[0; 4096]; 2];
    let mut step = 0;
    while step < 4096 * 4 {
        let (index, position) = (step / 4, step % 4);
        let name: usize = index >> (3 * position) & 7;
        let (mut earlier, mut later, mut other) = (0, 0, 0);
        while other < 4 {
            let is_smaller = index >> (3 * other) & 7 < name;
            earlier += (is_smaller && other < position) as usize;
            later += (is_smaller && other > position) as usize;
            other += 1;
        }
        // Names that repeat are no order of tiles, so it does not matter what they give.
        let digit = name.saturating_sub(earlier);
        fours[0][index] = (fours[0][index] + (digit * [5040, 720, 120, 24][position]) as u16)
            ^ (digit % 2) as u16;
        fours[1][index] =
            (fours[1][index] + (later * [6, 2, 0, 0][position]) as u16) ^ (later % 2) as u16;
        step += 1;
    }
    fours
};

pub(super) const fn low_nibbles(count: usize) -> u64 {
    (1 << (4 * count)) - 1
}
