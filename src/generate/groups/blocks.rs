//! Sets of orders, laid out so that a move shifts sixteen at a time.
//!
//! The tiles are paired up. Orders that differ only in which partner comes first share a *block*,
//! with a bit each. A move then takes each block to another as a whole, and shuffles it only if
//! the tile passes its own partner.

use std::collections::HashMap;

use crate::index::pattern::{MAX_GROUP_TILES, Order};

pub(super) type Block = u16;

const BLOCK_LEN: usize = Block::BITS as usize;

/// Where each order of a group has its bit.
pub(super) struct Blocks {
    /// By rank.
    bits: Vec<usize>,
    /// The order of each block's lowest bit.
    firsts: Vec<Order>,
}

impl Blocks {
    pub(super) fn new(tiles: usize) -> Self {
        let mut blocks = HashMap::new();
        let mut bits = vec![0; Order::count(tiles)];
        let mut firsts = Vec::new();
        for order in Order::all(tiles) {
            // The name of the first partner to come, and the same order with the even one first.
            let mut leaders = [None; MAX_GROUP_TILES / 2];
            let first = Order::new((0..tiles as u32).map(|position| {
                let name = order.name(position);
                name ^ (*leaders[name as usize / 2].get_or_insert(name) % 2)
            }));
            let block = *blocks.entry(first.rank()).or_insert_with(|| {
                firsts.push(first);
                firsts.len() - 1
            });
            let swapped = leaders.map(|leader| leader.map_or(0, |name| name as usize % 2));
            let bit = swapped.iter().rfold(0, |higher, bit| higher << 1 | bit);
            bits[order.rank()] = block * BLOCK_LEN + bit;
        }
        Self { bits, firsts }
    }

    /// The number of blocks in a set, rounded up to whole words of 64 bits.
    pub(super) fn len(&self) -> usize {
        self.firsts.len().next_multiple_of(64 / BLOCK_LEN)
    }

    /// For each order by rank, its bit in a set.
    pub(super) fn bits(&self) -> &[usize] {
        &self.bits
    }

    /// The set that holds `order` alone.
    pub(super) fn only(&self, order: Order) -> Vec<Block> {
        let (mut set, bit) = (vec![0; self.len()], self.bits[order.rank()]);
        set[bit / BLOCK_LEN] = 1 << (bit % BLOCK_LEN);
        set
    }

    /// What carrying a tile between two positions does to a set.
    pub(super) fn carry(&self, from: u32, to: u32) -> Carry {
        let mut carry = Carry::default();
        for (block, first) in self.firsts.iter().enumerate() {
            let source = self.bits[first.carry(to, from).rank()];
            carry.sources.push((source / BLOCK_LEN) as u16);
            if !source.is_multiple_of(BLOCK_LEN) {
                carry.swaps[source.trailing_zeros() as usize].push(block as u16);
            }
        }
        carry
    }
}

/// A map from sets of orders to sets of orders.
#[derive(Default)]
pub(super) struct Carry {
    /// The block that each comes from.
    sources: Vec<u16>,
    /// For each pair, the blocks in which its partners have changed places.
    swaps: [Vec<u16>; MAX_GROUP_TILES / 2],
}

impl Carry {
    pub(super) fn apply(&self, set: &[Block], carried: &mut [Block]) {
        for (block, &source) in carried.iter_mut().zip(&self.sources) {
            *block = set[usize::from(source)];
        }
        let halves = [(1, 0x5555), (2, 0x3333), (4, 0x0f0f), (8, 0x00ff)];
        for (blocks, (shift, lower)) in self.swaps.iter().zip(halves) {
            for &block in blocks {
                let block = &mut carried[usize::from(block)];
                *block = (*block & lower) << shift | *block >> shift & lower;
            }
        }
    }
}
