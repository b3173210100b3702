//! Learns the weights of the beam search, from its own solutions of fresh random boards.
//!
//!     cargo run --release --example train -- data/beam.weights [STEPS [SEED]]
//!
//! The same steps and seed give the same file. With the defaults it is the one that is built in.

// The beam is no part of the library's interface, so its source is included here.
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../src/beam/mod.rs"]
mod beam;
mod curriculum;
mod learner;
mod lesson;
#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;

use std::error::Error;
use std::{env, fs};

use fastrand::Rng;

use curriculum::Exercise;
use learner::Learner;

const STEPS: usize = 14_000;
const SEED: u64 = 1;
/// The size of the first step. The later ones shrink evenly to nothing.
const RATE: f32 = 0.01;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let file = arguments.next().ok_or("usage: train FILE [STEPS [SEED]]")?;
    let steps = arguments.next().map_or(Ok(STEPS), |steps| steps.parse())?;
    let seed = arguments.next().map_or(Ok(SEED), |seed| seed.parse())?;
    let (mut learner, mut rng) = (Learner::new(), Rng::with_seed(seed));
    for step in 0..steps {
        let progress = step as f32 / steps as f32;
        let exercise = Exercise::draw(progress, &mut rng);
        learner.study(&exercise, RATE * (1.0 - progress), &mut rng);
        if (step + 1) % 500 == 0 {
            eprintln!("step {} of {steps}", step + 1);
        }
    }
    Ok(fs::write(&file, learner.bytes())?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::beam::{score::Course, weights::Model};
    use crate::puzzle::{Board, Metric};

    fn five_by_five(metric: Metric, rng: &mut Rng) -> Exercise {
        Exercise::new(metric, Board::standard("5x5".parse().unwrap()), 20, rng)
    }

    fn trained(metric: Metric, steps: usize) -> Vec<u8> {
        let (mut learner, mut rng) = (Learner::new(), Rng::with_seed(SEED));
        for _ in 0..steps {
            learner.study(&five_by_five(metric, &mut rng), RATE, &mut rng);
        }
        learner.bytes().to_vec()
    }

    /// The moves in all, on boards that no training has seen.
    fn moves_with(bytes: &[u8], metric: Metric) -> usize {
        let Exercise {
            goal,
            starts,
            width,
            ..
        } = five_by_five(metric, &mut Rng::with_seed(SEED + 1));
        let model = Model::new(bytes);
        let course = Course::new(&model, metric, &goal);
        let length = |start| {
            let mut path = beam::any_path(start, &goal, metric);
            beam::shorten(&course, start, &mut path, width, || false);
            path.len()
        };
        starts.iter().map(length).sum()
    }

    #[test]
    fn brief_training_shortens_paths_by_a_tenth() {
        for metric in [Metric::Single, Metric::Multi] {
            let [before, after] = [0, 80].map(|steps| moves_with(&trained(metric, steps), metric));
            assert!(
                10 * after < 9 * before,
                "{metric}: from {before} to {after}"
            );
        }
    }

    #[test]
    fn seed_repeats_the_weights() {
        assert!(trained(Metric::Single, 3) == trained(Metric::Single, 3));
    }
}
