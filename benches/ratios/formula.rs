//! Boards that no table serves, against a textbook search of the same boards.

use tilebase::{Board, Metric, Shape, Solver};

use crate::measure::Race;
use crate::peers::ManhattanSearch;

const DISTANCE: u8 = 40;

pub fn solving() {
    let goal = Board::blank_first(Shape::new(5, 5).unwrap());
    let solver = Solver::new(Metric::Single);
    let sampler = solver.sampler(goal.shape()).goal(goal).seed(1);
    let puzzles = sampler.distances([DISTANCE].into_iter().collect());
    let starts = puzzles.try_draw(100).unwrap().map(|it| it.unwrap().start);
    let starts: Vec<Board> = starts.collect();

    let mut race = Race::new(&format!("5x5 boards at {DISTANCE} moves, on one thread"));
    race.add("textbook IDA*", starts.len(), || {
        for start in &starts {
            let cells: [u8; 25] = start.cells().try_into().unwrap();
            assert_eq!(ManhattanSearch::distance(cells), DISTANCE);
        }
    });
    race.add("Solver::distance", starts.len(), || {
        for start in &starts {
            assert_eq!(solver.distance(start, &goal).unwrap(), Some(DISTANCE));
        }
    });
    race.run(5);
}
