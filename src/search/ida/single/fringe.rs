//! Where one round stopped, and the next goes on.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::node::Node;

const MAX_BYTES: usize = 8 << 20;

/// Nodes with the moves that went past a bound.
pub(super) struct Fringe<const GROUPS: usize>(Vec<Node<GROUPS>>);

impl<const GROUPS: usize> Fringe<GROUPS> {
    const ROOM: usize = MAX_BYTES / size_of::<Node<GROUPS>>();

    /// The allocator keeps one large block for the next search. Many small ones went back to the
    /// system, and getting their pages again took a fifth of a batch's time.
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(Self::ROOM))
    }

    pub(super) fn of(root: Node<GROUPS>) -> Self {
        Self(vec![root])
    }

    /// `None` if it outgrows its room. Later rounds then go on from the last one that fitted.
    pub(super) fn with(mut self, nodes: &[Node<GROUPS>]) -> Option<Self> {
        (self.0.len() + nodes.len() <= Self::ROOM).then(|| {
            self.0.extend_from_slice(nodes);
            self
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The nodes, deepest first, as those are the likeliest to reach the goal.
    pub(super) fn queue(&self) -> Queue<'_, GROUPS> {
        let nodes = || self.0.iter();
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
