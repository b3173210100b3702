//! Holding a batch to known answers.

use tilebase::{BatchSolver, NO_MOVE, Notation, UNREACHABLE, Verdict};

use super::cases::*;

pub fn marked(batch: &BatchSolver<'_>, row: &[bool]) -> Vec<String> {
    let columns = batch.columns().into_iter().zip(row);
    columns
        .filter(|(_, is_marked)| **is_marked)
        .map(|(step, _)| step.to_string())
        .collect()
}

/// Asks every question about `cases`. With `shared_goal`, they all have one, which is given once.
#[track_caller]
pub fn check(batch: &BatchSolver<'_>, cases: &[Case], shared_goal: bool) {
    let (starts, own_goals) = sides(cases);
    let goals = if shared_goal {
        cases[0].goal.cells()
    } else {
        &own_goals
    };
    let (len, columns) = (cases.len(), batch.columns().len());
    let (mut distances, mut counts) = (vec![77; len], vec![77; len]);
    let mut best = vec![true; len * columns];
    batch.distances(&starts, goals, &mut distances).unwrap();
    batch.count_paths(&starts, goals, &mut counts).unwrap();
    batch.best_moves(&starts, goals, &mut best).unwrap();
    let paths = batch.solve(&starts, goals).unwrap();
    assert_eq!(paths.lengths(), distances);
    let lengths = distances.iter().filter(|&&length| length != UNREACHABLE);
    assert_eq!(paths.width(), lengths.max().map_or(0, |&most| most.into()));
    assert_eq!(paths.moves().len(), len * paths.width());

    for (
        index,
        Case {
            start,
            goal,
            answer,
        },
    ) in cases.iter().enumerate()
    {
        let path = paths.path(index);
        assert_eq!(path.is_none(), *answer == NO_PATH);
        let found = Answer {
            distance: distances[index],
            best: marked(batch, &best[index * columns..][..columns]),
            path: names(&path.unwrap_or_default()),
            count: counts[index],
        };
        assert_eq!(found, *answer, "{start:#} {goal:#}, {index} of {len}");
        let row = &paths.moves()[index * paths.width()..][..paths.width()];
        assert!(
            row[found.path.len()..]
                .iter()
                .all(|&column| column == NO_MOVE)
        );
    }
    check_grades(batch, cases, &starts, goals);
}

/// Grades each case's own path, less up to two of its last moves.
#[track_caller]
fn check_grades(batch: &BatchSolver<'_>, cases: &[Case], starts: &[u8], goals: &[u8]) {
    let attempt = |(index, Case { answer, .. }): (usize, &Case)| {
        let missing = answer.path.len().min(index % 3);
        let verdict = match missing {
            _ if *answer == NO_PATH => Verdict::Unsolved(None),
            0 => Verdict::Optimal,
            _ => Verdict::Unsolved(Some(missing as u8)),
        };
        (answer.path[..answer.path.len() - missing].concat(), verdict)
    };
    let (texts, verdicts): (Vec<_>, Vec<_>) = cases.iter().enumerate().map(attempt).unzip();
    let grades = batch.grade(starts, goals, &texts, Notation::Blank).unwrap();
    assert_eq!(grades.len(), cases.len());
    for ((grade, verdict), case) in grades.iter().zip(verdicts).zip(cases) {
        assert_eq!(grade.verdict, verdict, "{:#} {:#}", case.start, case.goal);
        assert_eq!(grade.distance.unwrap_or(UNREACHABLE), case.answer.distance);
    }
}
