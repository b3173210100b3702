//! Where one round stopped, and the next goes on.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::node::Node;

const MAX_BYTES: usize = 8 << 20;

/// Nodes with the moves that went past a bound, in the pieces in which threads handed them in.
pub(super) struct Fringe<const GROUPS: usize> {
    pieces: Vec<Vec<Node<GROUPS>>>,
    len: usize,
}

impl<const GROUPS: usize> Fringe<GROUPS> {
    pub(super) fn new() -> Self {
        Self {
            pieces: Vec::new(),
            len: 0,
        }
    }

    pub(super) fn add(&mut self, piece: Vec<Node<GROUPS>>) {
        self.len += piece.len();
        self.pieces.push(piece);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether it has outgrown its room. Later rounds then go on from the last one that fitted.
    pub(super) fn is_too_large(&self) -> bool {
        self.len * size_of::<Node<GROUPS>>() > MAX_BYTES
    }

    /// The nodes, deepest first, as those are the likeliest to reach the goal.
    pub(super) fn queue(&self) -> Queue<'_, GROUPS> {
        let nodes = || self.pieces.iter().flatten();
        let key = |node: &Node<GROUPS>| usize::from(u8::MAX - node.depth);
        let mut places = [0; 1 << u8::BITS];
        nodes().for_each(|node| places[key(node)] += 1);
        let mut earlier = 0;
        for place in &mut places {
            earlier += std::mem::replace(place, earlier);
        }
        let mut sorted: Vec<_> = nodes().collect();
        for node in nodes() {
            sorted[places[key(node)]] = node;
            places[key(node)] += 1;
        }
        Queue {
            nodes: sorted,
            taken: AtomicUsize::new(0),
        }
    }
}

/// A fringe that threads take from.
pub(super) struct Queue<'a, const GROUPS: usize> {
    nodes: Vec<&'a Node<GROUPS>>,
    taken: AtomicUsize,
}

impl<'a, const GROUPS: usize> Queue<'a, GROUPS> {
    /// The next `count` nodes, or as many as are left.
    #[inline(always)]
    pub(super) fn take(&self, count: usize) -> &[&'a Node<GROUPS>] {
        let first = self.taken.fetch_add(count, Ordering::Relaxed);
        let rest = self.nodes.get(first..).unwrap_or_default();
        &rest[..count.min(rest.len())]
    }
}
