//! The 12-cell tables.

use std::time::Instant;

use tilebase::{Board, Generator, Kernel, Metric, Shape, Table};

use crate::measure::{PAIRS, Race, random_cells, report, seconds};
use crate::peers::queue_search_3x4;
use crate::processes::{TILEBASE, against_true, peak_megabytes, run, scratch_folder};

fn three_by_four() -> Shape {
    Shape::new(3, 4).unwrap()
}

pub fn against_a_queue() {
    let start = Instant::now();
    let table = Generator::new(three_by_four()).threads(1).run().unwrap();
    let plane = start.elapsed().as_secs_f64() / 4.0;
    let mut distances = Vec::new();
    let queue = seconds(|| distances = queue_search_3x4());

    let mut counts = vec![0; 54];
    distances
        .iter()
        .for_each(|&distance| counts[usize::from(distance)] += 1);
    assert_eq!(
        table.counts(&Board::standard(table.shape())).unwrap(),
        counts
    );
    let (half, other_half) = distances.split_at_mut(119_750_400);
    let copy = (0..5)
        .map(|_| seconds(|| half.copy_from_slice(other_half)))
        .fold(f64::INFINITY, f64::min);

    println!("\nOne single-tile 3x4 plane, on one thread");
    report("Generator: a quarter of the whole table", plane, plane);
    report("plain queue search", queue, plane);
    report("copying a plane's worth of memory", 2.0 * copy, plane);
}

pub fn generation() {
    let scratch = scratch_folder();
    let generate = |shape, metric, threads| {
        seconds(|| {
            Generator::new(shape)
                .metric(metric)
                .threads(threads)
                .run()
                .unwrap()
        })
    };
    println!("\nA whole table in memory");
    let baseline = generate(three_by_four(), Metric::Single, 1);
    report("3x4, 1 thread", baseline, baseline);
    let cores = std::thread::available_parallelism().unwrap().get();
    for threads in (2..=cores).filter(|&threads| threads.is_power_of_two() || threads == cores) {
        report(
            &format!("3x4, {threads} threads"),
            generate(three_by_four(), Metric::Single, threads),
            baseline,
        );
    }

    println!("\nWhole commands, on all cores, with the time to write the file");
    for options in [
        "--shape 3x4",
        "--shape 3x4 --metric multi",
        "--shape 2x6",
        "--shape 2x6 --metric multi",
    ] {
        let (args, mut peak) = (format!("generate {options}"), String::new());
        let time = seconds(|| peak = peak_megabytes(scratch.path(), &args));
        report(&format!("{args} ({peak})"), time, baseline);
    }
    report(
        "verify --shape 3x4",
        seconds(|| run(scratch.path(), TILEBASE, "verify --shape 3x4")),
        baseline,
    );
}

pub fn queries() {
    let (scratch, shape) = (scratch_folder(), three_by_four());
    let path = scratch.path().join("3x4.tilebase");
    Generator::new(shape).save(&path).unwrap();
    against_true(
        "One process, 3x4",
        scratch.path(),
        "distance 0b98/7654/3a12",
    );

    // The baseline must read through the very mapping that the table does.
    let file = std::fs::File::open(&path).unwrap();
    #[allow(unsafe_code, reason = "a file mapping")]
    // SAFETY: the file is in this run's own folder, and nothing writes to it.
    let bytes: &'static memmap2::Mmap =
        Box::leak(Box::new(unsafe { memmap2::Mmap::map(&file) }.unwrap()));
    let table = &Table::from_bytes(bytes).unwrap();

    let mut rng = fastrand::Rng::with_seed(3);
    let offsets: Vec<u32> = (0..PAIRS).map(|_| rng.u32(..bytes.len() as u32)).collect();
    let random = (random_cells(shape, PAIRS, 1), random_cells(shape, PAIRS, 2));
    let mut solvable = (Vec::new(), Vec::new());
    for puzzle in table
        .sampler()
        .random_goals()
        .seed(1)
        .draw(PAIRS as u64)
        .unwrap()
    {
        solvable.0.extend(puzzle.start.cells());
        solvable.1.extend(puzzle.goal.cells());
    }

    let mut race = Race::new("10 million 3x4 pairs in memory, on one thread, per pair");
    race.add("reading a random byte of the table", PAIRS, || {
        offsets
            .iter()
            .fold(0, |sum, &offset| sum ^ bytes[offset as usize])
    });
    for (variant, (starts, goals)) in [("", &random), (", solvable pairs", &solvable)] {
        for kernel in Kernel::available() {
            race.add_batch(variant, table, kernel, starts, goals);
        }
    }
    race.run(5);
}
