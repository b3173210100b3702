//! Proving single-tile pattern tables right.
//!
//! The proof is a plain breadth-first search, one entry at a time. It numbers orders and
//! footprints by their definitions, and shares no code for that with the generator or the search.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use super::GroupTables;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{Defect, GroupTable};
use crate::index::pattern::Cells;
use crate::parallel;
use crate::puzzle::{Metric, Move, Shape};

impl GroupTables {
    pub(crate) fn verify(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        self.file.verify(|bytes| {
            for table in &self.header.tables {
                let space = Space::new(self.header.grid.shape(), table);
                if !space.prove(&bytes[table.bytes.clone()], threads, cancel)? {
                    return Err(self.file.damaged(Defect::WrongEntries));
                }
            }
            Ok(())
        })
    }
}

/// The entries of one table, and the moves between them.
struct Space {
    /// By footprint: where each move leads, and which of `reorderings` it makes.
    moves: Vec<Vec<(u16, u8)>>,
    /// By order: the order after each way to move one tile within it.
    reorderings: Vec<Vec<u16>>,
    home: usize,
    row_words: usize,
}

impl Space {
    fn new(shape: Shape, table: &GroupTable) -> Self {
        let tiles = table.home.tiles();
        let cells = |set: Cells| (0..shape.cells()).filter(move |cell| set >> cell & 1 == 1);
        let neighbours: Vec<Vec<usize>> = (0..shape.cells())
            .map(|cell| Move::routes_from(shape, cell, Metric::Single).concat())
            .collect();

        // Number each region when its lowest cell comes up, and spread the number from there.
        let (mut numbers, mut count) = (HashMap::new(), 0);
        let all = (0..1u32 << shape.cells()).map(|set| set as Cells);
        let sets: Vec<Cells> = all.filter(|&set| cells(set).count() == tiles).collect();
        for &occupied in &sets {
            for lowest in cells(!occupied) {
                let (mut pending, known) = (vec![lowest], numbers.len());
                while let Some(cell) = pending.pop() {
                    if occupied >> cell & 1 == 0 && !numbers.contains_key(&(occupied, cell)) {
                        numbers.insert((occupied, cell), count);
                        pending.extend(&neighbours[cell]);
                    }
                }
                count += usize::from(numbers.len() > known);
            }
        }

        let mut moves = vec![Vec::new(); count];
        for &occupied in &sets {
            for from in cells(occupied) {
                for &to in &neighbours[from] {
                    let Some(&footprint) = numbers.get(&(occupied, to)) else {
                        continue;
                    };
                    let after = occupied & !(1 << from) | 1 << to;
                    let position = |set, cell| cells(set).filter(|&other| other < cell).count();
                    let reordering = position(occupied, from) * tiles + position(after, to);
                    moves[footprint].push((numbers[&(after, from)] as u16, reordering as u8));
                }
            }
        }
        Self {
            moves,
            reorderings: reorderings(tiles),
            home: numbers[&(table.home.occupied, table.home.blank())],
            row_words: table.row_len / 8,
        }
    }

    /// Whether `bytes` has bit 1 of each entry's distance from home, and no other bit set.
    fn prove(&self, bytes: &[u8], threads: usize, cancel: &Cancel) -> Result<bool> {
        let stored = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let mut reached: Vec<AtomicU64> = stored.clone().map(|_| 0.into()).collect();
        let (mut nearer, mut layer) = (vec![0; reached.len()], vec![0; reached.len()]);
        *reached[self.home / 64].get_mut() = 1 << (self.home % 64);
        for distance in 0.. {
            cancel.check()?;
            let expected = if distance & 2 == 0 { 0 } else { u64::MAX };
            let (mut any, mut wrong) = (0, 0);
            for (word, stored) in stored.clone().enumerate() {
                layer[word] = *reached[word].get_mut() & !nearer[word];
                nearer[word] |= layer[word];
                any |= layer[word];
                wrong |= layer[word] & (stored ^ expected);
            }
            if wrong != 0 {
                return Ok(false);
            }
            if any == 0 {
                break;
            }
            let rows = layer.chunks(self.row_words).zip(&self.reorderings);
            parallel::for_each(threads, rows, |(row, reorderings)| {
                if !cancel.is_requested() {
                    self.reach_from(row, reorderings, &reached);
                }
            });
        }
        Ok(stored
            .zip(nearer)
            .all(|(word, entries)| word & !entries == 0))
    }

    /// Adds to `reached` all that is one move from the entries in `row`.
    fn reach_from(&self, row: &[u64], reorderings: &[u16], reached: &[AtomicU64]) {
        for (&(mut entries), moves) in row.iter().zip(self.moves.chunks(64)) {
            while entries != 0 {
                for &(footprint, reordering) in &moves[entries.trailing_zeros() as usize] {
                    let order = usize::from(reorderings[usize::from(reordering)]);
                    let word = &reached[order * self.row_words + usize::from(footprint / 64)];
                    let bit = 1 << (footprint % 64);
                    if word.load(Ordering::Relaxed) & bit == 0 {
                        word.fetch_or(bit, Ordering::Relaxed);
                    }
                }
                entries &= entries - 1;
            }
        }
    }
}

/// For each order of `tiles` tiles by rank: the rank after moving a tile, by its two positions.
fn reorderings(tiles: usize) -> Vec<Vec<u16>> {
    let mut orders = vec![Vec::new()];
    for _ in 0..tiles {
        let longer = |order: &Vec<usize>| {
            let unused = (0..tiles).filter(|name| !order.contains(name));
            Vec::from_iter(unused.map(|name| [&order[..], &[name]].concat()))
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    // They are in lexicographic order, so an order's rank is its index.
    let reorder = |order: &Vec<usize>, from: usize, to: usize| {
        let mut order = order.clone();
        let name = order.remove(from);
        order.insert(to, name);
        orders.partition_point(|other| *other < order) as u16
    };
    let positions = (0..tiles * tiles).map(|both| (both / tiles, both % tiles));
    let all = |order| Vec::from_iter(positions.clone().map(|(from, to)| reorder(order, from, to)));
    orders.iter().map(all).collect()
}
