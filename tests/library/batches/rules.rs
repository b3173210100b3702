//! The batches that need only the rules of the puzzle.

use tilebase::{Error, Metric, NO_MOVE, Solver};

use super::check::marked;
use crate::common::*;

#[test]
fn legal_moves_and_steps_follow_the_rules_on_every_shape() {
    let mut rng = fastrand::Rng::with_seed(35);
    for solver in METRICS.map(Solver::new) {
        for shape in shapes_up_to(16) {
            let batch = solver.batch(shape);
            let names: Vec<_> = batch.columns().iter().map(ToString::to_string).collect();
            let boards: Vec<_> = (0..shape.cells())
                .map(|blank| random_board_with_blank(&mut rng, shape, blank))
                .collect();
            let mut legal = vec![true; boards.len() * names.len()];
            batch.legal_moves(&flatten(&boards), &mut legal).unwrap();

            for (board, row) in boards.iter().zip(legal.chunks(names.len())) {
                let (expected, ends): (Vec<_>, Vec<_>) =
                    neighbours(board.cells(), shape.columns(), solver.metric())
                        .into_iter()
                        .unzip();
                assert_eq!(marked(&batch, row), expected);
                let (mut moves, illegal): (Vec<u8>, Vec<u8>) = (0..=names.len() as u8)
                    .partition(|&column| row.get(usize::from(column)) == Some(&true));
                let mut after = vec![77; moves.len() * shape.cells()];
                batch
                    .play(&board.cells().repeat(moves.len()), &moves, &mut after)
                    .unwrap();
                assert_eq!(after, ends.concat());

                for column in illegal.into_iter().chain([NO_MOVE]) {
                    moves[1] = column;
                    let result = batch.play(&board.cells().repeat(moves.len()), &moves, &mut after);
                    assert!(matches!(result, Err(Error::IllegalStep { index: 1, .. })));
                }
            }
        }
    }
}

#[test]
fn ranks_count_the_boards_in_lexicographic_order() {
    let solver = Solver::new(Metric::Single);
    let mut boards = permutations(6);
    boards.sort();
    let (batch, mut ranks, mut cells) = (solver.batch(shape("2x3")), [0; 720], [0; 720 * 6]);
    batch.rank(&boards.concat(), &mut ranks).unwrap();
    assert!(ranks.into_iter().eq(0..720));
    batch.unrank(&ranks, &mut cells).unwrap();
    assert_eq!(cells[..], boards.concat());

    let mut rng = fastrand::Rng::with_seed(36);
    for shape in shapes_up_to(16) {
        let (batch, len) = (solver.batch(shape), shape.cells());
        let mut cells = flatten(&[(); 50].map(|()| random_board(&mut rng, shape)));
        cells[..len].sort_by(|a, b| b.cmp(a));
        let digit = |rest: &[u8]| rest.iter().filter(|&&tile| tile < rest[0]).count() as u64;
        let rank = |board: &[u8]| {
            (0..len).fold(0, |rank, at| rank * (len - at) as u64 + digit(&board[at..]))
        };
        let (mut ranks, mut again) = ([0; 50], vec![77; cells.len()]);
        batch.rank(&cells, &mut ranks).unwrap();
        assert!(cells.chunks(len).map(rank).eq(ranks));
        batch.unrank(&ranks, &mut again).unwrap();
        assert_eq!(again, cells);

        ranks[7] = ranks[0] + 1;
        assert!(matches!(
            batch.unrank(&ranks, &mut again),
            Err(Error::NoSuchRank { index: 7, .. })
        ));
    }
}
