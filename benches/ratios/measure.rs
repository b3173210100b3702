//! Timing, and the input that sections share.

use std::hint::black_box;
use std::time::Instant;

use tilebase::{Board, Kernel, Shape, Table};

pub const PAIRS: usize = 10_000_000;

/// Things to time against the first of them.
pub struct Race<'a> {
    title: String,
    entrants: Vec<Entrant<'a>>,
}

struct Entrant<'a> {
    name: String,
    /// How many items one call handles.
    items: usize,
    work: Box<dyn FnMut() + 'a>,
    tidy: Box<dyn FnMut() + 'a>,
    best: f64,
}

impl<'a> Race<'a> {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            entrants: Vec::new(),
        }
    }

    pub fn add<T>(&mut self, name: &str, items: usize, mut work: impl FnMut() -> T + 'a) {
        self.entrants.push(Entrant {
            name: name.to_owned(),
            items,
            work: Box::new(move || drop(black_box(work()))),
            tidy: Box::new(|| {}),
            best: f64::INFINITY,
        });
    }

    /// Calls `tidy`, untimed, after each turn of the entrant that was added last.
    pub fn tidy_after(&mut self, tidy: impl FnMut() + 'a) {
        self.entrants.last_mut().unwrap().tidy = Box::new(tidy);
    }

    /// Adds `Table::distances` on one thread.
    pub fn add_batch(
        &mut self,
        variant: &str,
        table: &'a Table,
        kernel: Kernel,
        starts: &'a [u8],
        goals: &'a [u8],
    ) {
        // The portable kernel is far from waiting on the input, so a part of it is as good.
        let pairs = if kernel.to_string() == "portable" {
            PAIRS / 20
        } else {
            PAIRS
        };
        let len = pairs * table.shape().cells();
        let (starts, goals) = (&starts[..len], &goals[..len.min(goals.len())]);
        let (batch, mut answers) = (table.batch().threads(1).kernel(kernel), vec![1; pairs]);
        let name = format!("Table::distances, {kernel}{variant}");
        self.add(&name, pairs, move || {
            batch.distances(starts, goals, &mut answers).unwrap()
        });
    }

    /// Prints each one's best time an item. They take turns, so that a slow spell hits them all.
    pub fn run(mut self, rounds: usize) {
        for _ in 0..rounds {
            for entrant in &mut self.entrants {
                entrant.best = entrant
                    .best
                    .min(seconds(&mut entrant.work) / entrant.items as f64);
                (entrant.tidy)();
            }
        }
        println!("\n{}", self.title);
        for entrant in &self.entrants {
            report(&entrant.name, entrant.best, self.entrants[0].best);
        }
    }
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn report(name: &str, seconds: f64, baseline: f64) {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e9, "ns"));
    println!(
        "  {name:<52} {:>8.2} {unit:<2} {:>10.2} x",
        seconds * scale,
        seconds / baseline
    );
}

/// The cells of `count` uniformly random boards.
pub fn random_cells(shape: Shape, count: usize, seed: u64) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut cells = Board::standard(shape).cells().repeat(count);
    cells
        .chunks_mut(shape.cells())
        .for_each(|board| rng.shuffle(board));
    cells
}

pub fn boards(shape: Shape, cells: &[u8]) -> impl Iterator<Item = Board> + Clone {
    cells
        .chunks(shape.cells())
        .map(move |cells| Board::new(shape, cells).unwrap())
}
