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
use crate::puzzle::{Board, Direction, MAX_SMALL_CELLS, Metric, Moves};

/// The nodes that are expanded together.
const BLOCK: usize = 32;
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

/// A child that is still a copy of its parent, but for the lookups made so far. Most are ruled out,
/// so the rest of the move is left to those that survive.
#[derive(Clone, Copy)]
struct Child<const GROUPS: usize> {
    node: Node<GROUPS>,
    probe: Probe,
}

/// A child's move, and the lookup under way for it.
#[derive(Clone, Copy, Default)]
struct Probe {
    lookup: Lookup,
    place: u64,
    parent: u8,
    direction: u8,
    tile: u8,
    /// The cell that the tile comes from. It goes to the parent's blank.
    from: u8,
    group: u8,
}

/// One thread's part of a round: its nodes to expand, and room to do it.
pub(super) struct Expander<'a, const GROUPS: usize> {
    guide: &'a Guide<'a>,
    seen: &'a Seen,
    start: &'a Board,
    bound: u8,
    /// By the blank's cell, the directions open to it.
    exits: [u8; MAX_SMALL_CELLS],
    /// By direction, the change in the blank's cell.
    strides: [i8; 4],
    children: [Child<GROUPS>; MAX_CHILDREN],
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
            children: [Child {
                node: Node::EMPTY,
                probe: Probe::default(),
            }; _],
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
        for _ in 0..self.guide.split_count() {
            self.start_lookups(count);
            count = self.end_lookups(count)?;
        }
        self.finish_moves(base, count);
        self.retire_parents(base);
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
        for (Child { node, probe }, &both) in self.children.iter_mut().zip(&moves[..count]) {
            (probe.parent, probe.direction) = (both / 4, both % 4);
            let parent = &parents[usize::from(probe.parent)];
            probe.from = (parent.blank).wrapping_add_signed(self.strides[usize::from(both % 4)]);
            probe.tile = (parent.tiles >> (4 * probe.from) & 0xf) as u8;
            *node = *parent;
        }
        self.alive = std::array::from_fn(|index| index as u8);
        count
    }

    #[inline(always)]
    fn start_lookups(&mut self, count: usize) {
        let (guide, entries) = (self.guide, self.guide.entries());
        for &index in &self.alive[..count] {
            let Child { node, probe } = &mut self.children[usize::from(index) % MAX_CHILDREN];
            let group = guide.group_of(node.split.into(), probe.tile);
            probe.lookup = guide.slide(group, &mut node.placings[group], probe.from, node.blank);
            probe.group = group as u8;
            entries.prepare(&probe.lookup);
        }
        // In a loop of their own, the fetches' address translations overlap too.
        for &index in &self.alive[..count] {
            let probe = &mut self.children[usize::from(index) % MAX_CHILDREN].probe;
            probe.place = entries.fetch(&probe.lookup);
        }
    }

    /// Returns how many children are still alive, and turns those to their next split.
    #[inline(always)]
    fn end_lookups(&mut self, count: usize) -> Result<usize> {
        let (entries, bound) = (self.guide.entries(), self.bound);
        let (mut kept, last_split) = (0, self.guide.split_count() as u8 - 1);
        for nth in 0..count.min(MAX_CHILDREN) {
            let index = self.alive[nth];
            let Child { node, probe } = &mut self.children[usize::from(index) % MAX_CHILDREN];
            let entry = entries.read(probe.place)?;
            let estimate = &mut node.estimates[usize::from(node.split) % MAX_SPLITS];
            *estimate += node.placings[usize::from(probe.group)].settle(entry);
            self.alive[kept % MAX_CHILDREN] = index;
            kept += usize::from(*estimate <= bound);
            node.split = node.split.wrapping_sub(1).min(last_split);
        }
        Ok(kept)
    }

    /// Makes the rest of each survivor's move, which its parent then no longer has to try.
    #[inline(always)]
    fn finish_moves(&mut self, base: usize, count: usize) {
        let (parents, seen) = (&mut self.stack[base..], self.seen);
        for &index in &self.alive[..count] {
            let Child { node, probe } = &mut self.children[usize::from(index) % MAX_CHILDREN];
            let (tile, back) = (u64::from(probe.tile), 8 >> probe.direction);
            node.tiles ^= tile << (4 * probe.from) | tile << (4 * node.blank);
            seen.prefetch(node.tiles);
            node.trail.push(node.depth, probe.direction);
            node.blank = probe.from;
            node.depth += 1;
            node.untried = self.exits[usize::from(probe.from) % MAX_SMALL_CELLS] & !back;
            node.split = node.tightest_split();
            parents[usize::from(probe.parent)].untried &= !(1 << probe.direction);
        }
    }

    /// Takes the block off the stack. Those with moves that were ruled out join the fringe.
    #[inline(always)]
    fn retire_parents(&mut self, base: usize) {
        if let Some(fringe) = &mut self.fringe {
            let parents = &self.stack[base..];
            let mut unfinished = 0u64;
            for (index, parent) in parents.iter().enumerate() {
                unfinished |= u64::from(parent.untried != 0) << index;
            }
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
        let (mut kept, seen, bound) = (0, self.seen, self.bound);
        for nth in 0..count.min(MAX_CHILDREN) {
            let index = self.alive[nth];
            let node = &self.children[usize::from(index) % MAX_CHILDREN].node;
            if node.depth == bound {
                // No group has a move left to make, so with sound tables this is the goal.
                return match node.tiles == self.guide.goal().nibbles() {
                    true => Ok(Some(node.trail)),
                    false => Err(self.guide.inconsistent(self.start)),
                };
            }
            self.alive[kept % MAX_CHILDREN] = index;
            kept += usize::from(seen.is_news(node.tiles, bound - node.depth));
        }
        let node = |&index: &u8| self.children[usize::from(index) % MAX_CHILDREN].node;
        self.stack.extend(self.alive[..kept].iter().map(node));
        Ok(None)
    }
}
