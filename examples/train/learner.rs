//! The weights in training, and the steps that RMSProp takes with them.

use fastrand::Rng;

use crate::beam::score::Course;
use crate::beam::terms;
use crate::beam::weights::{CLASSES, Model, SETS, STAGES};
use crate::curriculum::Exercise;
use crate::lesson::{Lesson, UNIT};

/// The first classes are of narrow boards, where tiles can hardly pass each other.
const NARROW_CLASSES: usize = 3;
/// The greatest weight either way, so that the eight in an entry of a table cannot overflow.
const LIMIT: i16 = i16::MAX / 8;
/// How much of a mean square each step replaces.
const FORGETTING: f32 = 0.03;
/// A term whose gradient is usually less than this is rare, and takes shorter steps.
const RARE: f32 = 20.0;

/// A set's weights are sums of four *parts*, so that what it learns serves the sets like it: its
/// own, its class's, and those of its family in its stage and in all. A family is the narrow
/// classes of a metric, or the others.
fn parts_of(set: usize) -> [usize; 4] {
    let (class, stage) = (set / STAGES, set % STAGES);
    let family = 2 * (class / CLASSES) + usize::from(class % CLASSES < NARROW_CLASSES);
    [
        set,
        SETS + class,
        2 * SETS + family * STAGES + stage,
        3 * SETS + family,
    ]
}

pub struct Learner {
    parts: Vec<Vec<Parameter>>,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    mean_square: f32,
}

impl Learner {
    /// Starts from a formula, in which far tiles count for more than their distance.
    pub fn new() -> Self {
        let mut parts = vec![vec![Parameter::default(); terms::count()]; 4 * SETS];
        for own in &mut parts[..SETS] {
            for (nth, step) in own[..terms::STEPS].iter_mut().enumerate() {
                step.value = 0.6 + 0.2 * nth as f32;
            }
        }
        Self {
            parts,
            bytes: vec![0; 2 * SETS * terms::count()],
        }
    }

    /// The weights, as [`Model::new`] reads them.
    pub fn bytes(&mut self) -> &[u8] {
        (0..SETS).for_each(|set| self.round(set));
        &self.bytes
    }

    /// Solves the boards of `exercise`, and takes one step.
    pub fn study(&mut self, exercise: &Exercise, rate: f32, rng: &mut Rng) {
        let Exercise {
            metric,
            goal,
            starts,
            width,
        } = exercise;
        (0..STAGES).for_each(|stage| self.round(Model::set(*metric, goal.shape(), stage)));
        let (model, mut gradients) = (Model::new(&self.bytes), vec![Vec::new(); SETS]);
        let course = Course::new(&model, *metric, goal);
        let mut lesson = Lesson {
            course: &course,
            gradients: &mut gradients,
        };
        for start in starts {
            lesson.learn_from(start, *width, rng);
        }
        for (part, parameters) in self.parts.iter_mut().enumerate() {
            let is_served =
                |&set: &usize| parts_of(set).contains(&part) && !gradients[set].is_empty();
            let sets: Vec<usize> = (0..SETS).filter(is_served).collect();
            if !sets.is_empty() {
                for (term, parameter) in parameters.iter_mut().enumerate() {
                    parameter.step(sets.iter().map(|&set| gradients[set][term]).sum(), rate);
                }
            }
        }
    }

    /// Brings the bytes of `set` up to date.
    fn round(&mut self, set: usize) {
        let parts = parts_of(set).map(|part| &self.parts[part]);
        let weights = &mut self.bytes.as_chunks_mut().0[set * terms::count()..][..terms::count()];
        for (term, bytes) in weights.iter_mut().enumerate() {
            let weight = UNIT * parts.iter().map(|part| part[term].value).sum::<f32>();
            *bytes = (weight.round() as i16).clamp(-LIMIT, LIMIT).to_le_bytes();
        }
    }
}

impl Parameter {
    fn step(&mut self, gradient: f32, rate: f32) {
        self.mean_square += FORGETTING * (gradient * gradient - self.mean_square);
        self.value += rate * gradient / (self.mean_square.sqrt() + RARE);
    }
}
