//! Every path of one length that begins along one axis, on as many threads as are idle.

use std::sync::OnceLock;
use std::thread::{self, Scope};

use crate::error::Result;
use crate::index::rail::{Axis, Line, MAX_SIDE};
use crate::kernel;
use crate::patterns::{Approach, Sight};
use crate::puzzle::{Board, Move};
use crate::search::Watch;
use crate::search::ida::Witness;
use crate::search::ida::sharer::Sharer;

/// The nodes that are expanded together, so that their cache misses overlap.
const BLOCK: usize = 32;
/// A power of two, so that an index modulo this needs no check of its bounds.
const MAX_CHILDREN: usize = MAX_SIDE * BLOCK;

/// The blocks between two looks at the limits and the other threads.
const STINT: usize = 24;

/// A rail on the way.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Node {
    /// The numbers of the lines changed to so far, in two bits each, the last one lowest.
    trail: u128,
    sight: Sight,
    line: Line,
    previous: Line,
    changes_left: u8,
}

pub(super) struct Round<'a> {
    approach: &'a Approach<'a>,
    watch: &'a Watch<'a>,
    start: &'a Board,
    root: Node,
}

/// The first path or error of any thread, which stops the others.
type End = OnceLock<Result<Vec<Move>>>;

impl<'a> Round<'a> {
    /// The paths from `start` that begin along `axis`, and end on the rail of `approach`.
    pub(super) fn new(
        approach: &'a Approach<'a>,
        watch: &'a Watch<'a>,
        start: &'a Board,
        axis: Axis,
    ) -> Result<Self> {
        let [line, previous] =
            [axis, axis.other()].map(|axis| approach.square().line_through(start.blank(), axis));
        let root = Node {
            trail: 0,
            sight: approach.sight(start, axis)?,
            line,
            previous,
            changes_left: 0,
        };
        Ok(Self {
            approach,
            watch,
            start,
            root,
        })
    }

    pub(super) fn fewest_moves(&self) -> u8 {
        self.root.sight.changes() + 1
    }

    pub(super) fn run(&self, moves: u8) -> Result<Option<Witness>> {
        if moves < self.fewest_moves() {
            return Ok(None);
        }
        let (mut root, end) = (self.root, End::new());
        root.changes_left = moves - 1;
        // While this thread only waits for the others, they may start one in its place.
        drop(thread::scope(|scope| {
            self.work(vec![root], moves, &end, scope);
            self.watch.lend_core()
        }));
        let distance = moves;
        Ok((end.into_inner().transpose()?).map(|moves| Witness { distance, moves }))
    }

    fn work<'scope>(
        &'scope self,
        mut stack: Vec<Node>,
        moves: u8,
        end: &'scope End,
        scope: &'scope Scope<'scope, '_>,
    ) {
        let mut sharer = Sharer::new(self.watch, scope);
        let mut children = [Node::default(); MAX_CHILDREN];
        while !stack.is_empty() && end.get().is_none() {
            let mut nodes = 0;
            let found = kernel::with_bit_instructions(
                #[inline(always)]
                || {
                    for _ in 0..STINT {
                        let mut count = 0;
                        for node in stack.drain(stack.len().saturating_sub(BLOCK)..) {
                            if node.changes_left > 0 {
                                count += self.branch(&node, &mut children[count..]);
                            } else if let Some(path) = self.path(node.trail, moves) {
                                return Ok(Some(path));
                            }
                        }
                        nodes += count as u64;
                        self.sift(&mut children, count, &mut stack)?;
                    }
                    Ok(None)
                },
            );
            let limit = self.watch.count(nodes).err();
            if let Some(outcome) = found.transpose().or(limit.map(Err)) {
                let _ = end.set(outcome);
                return;
            }
            sharer.offer(nodes, &mut stack, move |theirs| {
                self.work(theirs, moves, end, scope);
            });
        }
    }

    /// Writes the `children` of `node`, which still have its sight, and gives their number.
    #[inline(always)]
    fn branch(&self, node: &Node, children: &mut [Node]) -> usize {
        let count = self.approach.square().side() - 1;
        for (nth, child) in children[..count].iter_mut().enumerate() {
            let number = nth + usize::from(nth >= node.previous.number());
            *child = Node {
                trail: node.trail << 2 | number as u128,
                sight: node.sight,
                line: node.line.across(number),
                previous: node.line,
                changes_left: node.changes_left - 1,
            };
        }
        count
    }

    /// Looks the first `count` children up, lens by lens, and stacks those that none rules out.
    #[inline(always)]
    fn sift(
        &self,
        children: &mut [Node; MAX_CHILDREN],
        mut count: usize,
        stack: &mut Vec<Node>,
    ) -> Result<()> {
        let mut alive: [u8; MAX_CHILDREN] = std::array::from_fn(|index| index as u8);
        let mut places = [0; MAX_CHILDREN];
        for lens in 0..self.approach.lens_count() {
            for (&index, place) in alive[..count].iter().zip(&mut places) {
                let child = &mut children[usize::from(index) % MAX_CHILDREN];
                *place = (self.approach).cross(lens, &mut child.sight, child.previous, child.line);
            }
            let mut kept = 0;
            for (nth, &place) in places[..count].iter().enumerate() {
                let index = alive[nth];
                let child = &mut children[usize::from(index) % MAX_CHILDREN];
                let distance = self.approach.settle(lens, &mut child.sight, place)?;
                alive[kept % MAX_CHILDREN] = index;
                kept += usize::from(distance <= child.changes_left);
            }
            count = kept;
        }
        let child = |&index: &u8| children[usize::from(index) % MAX_CHILDREN];
        stack.extend(alive[..count].iter().map(child));
        Ok(())
    }

    /// The moves along `trail`, if they reach the goal. Its colours are right in every lens, but
    /// those need not tell all tiles apart.
    #[cold]
    fn path(&self, trail: u128, moves: u8) -> Option<Vec<Move>> {
        let (square, goal) = (self.approach.square(), self.approach.goal());
        let (mut board, mut line, mut path) = (*self.start, self.root.line, Vec::new());
        for later in (0..moves).rev() {
            let mut cell = goal.blank();
            if let Some(later) = later.checked_sub(1) {
                let number = (trail >> (2 * later) & 3) as usize;
                (cell, line) = (square.cell(line, number), line.across(number));
            }
            let step = Move::between(square.shape(), board.blank(), cell)?;
            board = board.play(step)?;
            path.push(step);
        }
        (board == *goal).then_some(path)
    }
}
