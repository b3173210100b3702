//! The inner loop: from a block of nodes to those of their children that stay within the bound.
//!
//! An entry is a cache miss away, and whether it rules a child out is a coin toss. So each step is
//! done for the whole block before the next, with the entries fetched side by side, and with lists
//! of survivors in place of branches.

use super::fringe::Queue;
use super::node::{Node, Trail, directions};
use super::seen::Seen;
use crate::error::Result;
use crate::format::MAX_SPLITS;
use crate::patterns::{Guide, Lookup};
use crate::puzzle::{Board, Direction, MAX_CELLS, Metric, Moves};

/// The nodes that are expanded together.
pub(super) const BLOCK: usize = 32;
const MAX_CHILDREN: usize = 4 * BLOCK;

/// For each set of directions, its members.
const MEMBERS: [[u8; 4]; 16] = {
    let mut members = [[0; 4]; 16];
    let mut both = 0;
    while both < 16 * 4 {
        let (set, direction): (usize, usize) = (both / 4, both % 4);
        if set >> direction & 1 == 1 {
            members[set][(set % (1 << direction)).count_ones() as usize] = direction as u8;
        }
        both += 1;
    }
    members
};

/// The move that made a child, and the lookup under way for it.
#[derive(Clone, Copy, Default)]
struct Probe {
    lookup: Lookup,
    entry: u64,
    parent: u8,
    direction: u8,
    tile: u8,
    /// The cell that the tile went to. It came from where the blank is now.
    to: u8,
    split: u8,
    group: u8,
}

/// One thread's part of a round: its nodes to expand, and room to do it.
pub(super) struct Expander<'a, const GROUPS: usize> {
    guide: &'a Guide<'a>,
    seen: &'a Seen,
    start: &'a Board,
    bound: u8,
    /// By the blank's cell, the directions open to it.
    exits: [u8; MAX_CELLS],
    /// By direction, the change in the blank's cell.
    strides: [i8; 4],
    children: [Node<GROUPS>; MAX_CHILDREN],
    probes: [Probe; MAX_CHILDREN],
    /// The children still in the running, as indices.
    alive: [u8; MAX_CHILDREN],
    /// The deepest nodes are on top.
    pub(super) stack: Vec<Node<GROUPS>>,
    /// Nodes with the moves that went past the bound, which a later round can go on from.
    /// `None` if they are not wanted.
    pub(super) fringe: Option<Vec<Node<GROUPS>>>,
    /// The children made so far.
    pub(super) nodes: u64,
}

impl<'a, const GROUPS: usize> Expander<'a, GROUPS> {
    pub(super) fn new(
        guide: &'a Guide<'a>,
        seen: &'a Seen,
        start: &'a Board,
        bound: u8,
        stack: Vec<Node<GROUPS>>,
    ) -> Self {
        let shape = start.shape();
        let exits = |cell| {
            directions(Moves::from_cell(
                shape,
                cell % shape.cells(),
                Metric::Single,
            ))
        };
        Self {
            guide,
            seen,
            start,
            bound,
            exits: std::array::from_fn(exits),
            strides: Direction::ALL.map(|direction| direction.stride(shape) as i8),
            children: [Node::EMPTY; _],
            probes: [Probe::default(); _],
            alive: [0; _],
            stack,
            fringe: None,
            nodes: 0,
        }
    }

    /// Makes up a block from `queue` if the stack has none, and says whether any work is left.
    #[inline(always)]
    pub(super) fn refill(&mut self, queue: &Queue<'_, GROUPS>) -> bool {
        if self.stack.len() < BLOCK {
            let nodes = queue.take(BLOCK - self.stack.len());
            self.stack.extend(nodes.iter().copied());
        }
        !self.stack.is_empty()
    }

    /// Replaces the top of the stack with its children, unless one of them is the goal.
    #[inline(always)]
    pub(super) fn expand_block(&mut self) -> Result<Option<Trail>> {
        let base = self.stack.len().saturating_sub(BLOCK);
        let mut count = self.make_children(base);
        self.nodes += count as u64;
        let mut ruled_out = [0; BLOCK];
        for _ in 0..self.guide.split_count() {
            self.start_lookups(count);
            count = self.end_lookups(count, &mut ruled_out)?;
        }
        for &index in &self.alive[..count] {
            (self.seen).prefetch(self.children[usize::from(index) % MAX_CHILDREN].tiles);
        }
        self.retire_parents(base, &ruled_out);
        self.push_survivors(count)
    }

    #[inline(always)]
    fn make_children(&mut self, base: usize) -> usize {
        let parents = &self.stack[base..];
        // A parent's index times 4, plus a direction.
        let (mut moves, mut count) = ([0u8; MAX_CHILDREN], 0);
        for (parent, index) in parents.iter().zip(0..) {
            let members = MEMBERS[usize::from(parent.untried % 16)];
            moves[count..count + 4].copy_from_slice(
                &(u32::from_ne_bytes(members) + 0x0404_0404 * index).to_ne_bytes(),
            );
            count += parent.untried.count_ones() as usize;
        }
        for (index, &both) in moves[..count].iter().enumerate() {
            let (parent, direction) = (&parents[usize::from(both / 4)], both % 4);
            let from = (parent.blank).wrapping_add_signed(self.strides[usize::from(direction)]);
            let tile = parent.tiles >> (4 * from) & 0xf;
            let back = 8 >> direction;
            let child = &mut self.children[index];
            *child = *parent;
            child.tiles = parent.tiles ^ tile << (4 * from) ^ tile << (4 * parent.blank);
            child.trail.push(parent.depth, direction);
            child.blank = from;
            child.depth = parent.depth + 1;
            child.untried = self.exits[usize::from(from) % MAX_CELLS] & !back;
            let probe = &mut self.probes[index];
            (probe.parent, probe.direction) = (both / 4, direction);
            (probe.tile, probe.to) = (tile as u8, parent.blank);
            probe.split = parent.tightest_split() as u8;
            self.alive[index] = index as u8;
        }
        count
    }

    #[inline(always)]
    fn start_lookups(&mut self, count: usize) {
        for &index in &self.alive[..count] {
            let index = usize::from(index) % MAX_CHILDREN;
            let (child, probe) = (&mut self.children[index], &mut self.probes[index]);
            let group = self.guide.group_of(probe.split.into(), probe.tile) % GROUPS;
            let placing = &mut child.placings[group];
            probe.lookup = self.guide.slide(group, placing, child.blank, probe.to);
            probe.group = group as u8;
        }
        for &index in &self.alive[..count] {
            let probe = &mut self.probes[usize::from(index) % MAX_CHILDREN];
            probe.entry = self.guide.locate(&probe.lookup);
        }
    }

    /// Returns how many children are still alive, and turns those to their next split.
    #[inline(always)]
    fn end_lookups(&mut self, count: usize, ruled_out: &mut [u8; BLOCK]) -> Result<usize> {
        let (mut kept, last_split) = (0, self.guide.split_count() as u8 - 1);
        for nth in 0..count {
            let index = usize::from(self.alive[nth % MAX_CHILDREN]) % MAX_CHILDREN;
            let (child, probe) = (&mut self.children[index], &mut self.probes[index]);
            let placing = &mut child.placings[usize::from(probe.group)];
            let is_uphill = self.guide.settle(placing, probe.entry)?;
            let estimate = &mut child.estimates[usize::from(probe.split) % MAX_SPLITS];
            *estimate += 2 * u8::from(is_uphill);
            let is_out = *estimate > self.bound;
            ruled_out[usize::from(probe.parent) % BLOCK] |= u8::from(is_out) << probe.direction;
            probe.split = probe.split.wrapping_sub(1).min(last_split);
            self.alive[kept % MAX_CHILDREN] = index as u8;
            kept += usize::from(!is_out);
        }
        Ok(kept)
    }

    /// Takes the block off the stack. Those with moves that were ruled out join the fringe.
    #[inline(always)]
    fn retire_parents(&mut self, base: usize, ruled_out: &[u8; BLOCK]) {
        let parents = &mut self.stack[base..];
        let mut unfinished = 0u64;
        for (index, (parent, &untried)) in parents.iter_mut().zip(ruled_out).enumerate() {
            parent.untried = untried;
            unfinished |= u64::from(untried != 0) << index;
        }
        if let Some(fringe) = &mut self.fringe {
            while unfinished != 0 {
                let index = unfinished.trailing_zeros() as usize;
                fringe.extend_from_slice(&parents[index..=index]);
                unfinished &= unfinished - 1;
            }
        }
        self.stack.truncate(base);
    }

    #[inline(always)]
    fn push_survivors(&mut self, count: usize) -> Result<Option<Trail>> {
        let mut kept = 0;
        for nth in 0..count {
            let index = self.alive[nth % MAX_CHILDREN];
            let child = &self.children[usize::from(index) % MAX_CHILDREN];
            if child.depth == self.bound {
                // No group has a move left to make, so with sound tables this is the goal.
                return match child.tiles == self.guide.goal().nibbles() {
                    true => Ok(Some(child.trail)),
                    false => Err(self.guide.inconsistent(self.start)),
                };
            }
            self.alive[kept % MAX_CHILDREN] = index;
            kept += usize::from(self.seen.is_news(child.tiles, self.bound - child.depth));
        }
        let child = |&index: &u8| self.children[usize::from(index) % MAX_CHILDREN];
        self.stack.extend(self.alive[..kept].iter().map(child));
        Ok(None)
    }
}
