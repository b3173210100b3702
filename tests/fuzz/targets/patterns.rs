//! Whatever the bytes of pattern tables, even under right checksums, nothing panics, a path is
//! legal, and tables that pass the proof give right answers.

#![no_main]

use std::time::Duration;

use tilebase::{Board, Patterns, Solver, Source};

const FILES: [&[u8]; 2] = [
    include_bytes!("../../format-1/patterns/3x3.tilebase"),
    include_bytes!("../../format-1/multi-patterns/3x3.tilebase"),
];
const PAGE: usize = 4096;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((ranks, edits)) = data.split_first_chunk::<6>() else {
        return;
    };
    let mut file = FILES[edits.len() % 3 % 2].to_vec();
    for &[low, high, byte] in edits.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % file.len();
        file[at] = byte;
    }
    reseal(&mut file);
    let Ok(patterns) = Patterns::from_bytes(file) else {
        return;
    };
    let (shape, is_proved) = (patterns.shape(), patterns.verify(1).is_ok());
    let board = |rank: &[u8]| {
        let rank = u64::from_le_bytes([rank[0], rank[1], rank[2], 0, 0, 0, 0, 0]);
        Board::unrank(shape, rank % (1..=shape.cells() as u64).product::<u64>()).unwrap()
    };
    let (start, goal) = (board(&ranks[..3]), board(&ranks[3..]));

    let metric = patterns.metric();
    let solver = Solver::with_source(Source::Patterns(patterns), metric).unwrap();
    let solver = solver.threads(1).time_limit(Duration::from_secs(1));
    if is_proved {
        let expected = Solver::new(metric).distance(&start, &goal).unwrap();
        assert_eq!(solver.distance(&start, &goal).unwrap(), expected);
    }
    if let Ok(Some(solutions)) = solver.solve(&start, &goal) {
        let _ = (solutions.best_moves(), solutions.count());
        let listed = solutions.paths().take(20);
        for path in listed.chain([solutions.path()]).flatten() {
            let end = path.iter().try_fold(start, |board, &step| board.play(step));
            assert_eq!(end, Some(goal));
        }
    }
});

fn reseal(file: &mut [u8]) {
    let page_count = (file.len() - PAGE) / (PAGE + 4);
    let (pages, checksums) = file[PAGE..].split_at_mut(page_count * PAGE);
    for (page, checksum) in pages.chunks(PAGE).zip(checksums.chunks_mut(4)) {
        checksum.copy_from_slice(&crc32fast::hash(page).to_le_bytes());
    }
    let checksums_start = PAGE + page_count * PAGE;
    for (field, covered) in [(28, checksums_start..file.len()), (20, 24..PAGE)] {
        let checksum = crc32fast::hash(&file[covered]);
        file[field..field + 4].copy_from_slice(&checksum.to_le_bytes());
    }
}
