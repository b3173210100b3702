//! Whatever a table's bytes, even under right checksums, nothing panics or hangs.

#![no_main]

use tilebase::{Distances, Table};

const FILES: [&[u8]; 3] = [
    include_bytes!("../../format-1/2x2.tilebase"),
    include_bytes!("../../format-1/2x3.tilebase"),
    include_bytes!("../../format-1/3x2-multi.tilebase"),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    assert!(Table::from_bytes(data.to_vec()).is_err() || data.len() > 4096);
    let [seed, edits @ ..] = data else { return };
    let original = FILES[usize::from(*seed) % 3];
    let mut file = original.to_vec();
    for &[low, high, byte] in edits.as_chunks().0 {
        file[usize::from(u16::from_le_bytes([low, high])) % original.len()] = byte;
    }
    for (field, covered) in [(28, 4096..file.len()), (20, 24..4096)] {
        let checksum = crc32fast::hash(&file[covered]);
        file[field..field + 4].copy_from_slice(&checksum.to_le_bytes());
    }
    let is_intact = file[4096..] == original[4096..];
    let Ok(table) = Table::from_bytes(file) else {
        return;
    };
    // Only a change of metric or orientation can leave a table right, and neither touches its planes.
    assert!(table.verify(1).is_err() || is_intact);

    let sampler = table.sampler().random_goals().seed((*seed).into());
    let (mut starts, mut goals) = (Vec::new(), Vec::new());
    for puzzle in sampler.per_distance(true).draw(2).unwrap().take(80) {
        starts.extend(puzzle.start.cells());
        goals.extend(puzzle.goal.cells());
        table
            .export(&puzzle.goal, Distances::Greatest)
            .unwrap()
            .next();
        if let Ok(Some(solutions)) = table.solve(&puzzle.start, &puzzle.goal) {
            let _ = (solutions.best_moves(), solutions.count());
            let listed = solutions.paths().take(20);
            for path in listed.chain([solutions.path()]).flatten() {
                assert_eq!(path.len(), usize::from(solutions.distance()));
                let end = path
                    .iter()
                    .try_fold(puzzle.start, |board, &step| board.play(step));
                assert_eq!(end, Some(puzzle.goal));
            }
        }
    }
    let mut answers = vec![0; starts.len() / table.shape().cells()];
    table.distances(&starts, &goals, &mut answers).unwrap();
});
