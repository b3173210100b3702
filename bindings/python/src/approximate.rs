//! Approximate answers and grades, as plain numbers.

use tilebase::{ApproximateGrade, Approximation, Move, NO_MOVE};

use crate::grades::VERDICTS;

/// Both bounds where there is no path.
const NO_PATH: [i64; 2] = [-1; 2];

/// The lower and the upper bound.
pub(crate) fn bounds(found: Option<&Approximation>) -> [i64; 2] {
    found.map_or(NO_PATH, |found| [found.lower, found.upper].map(i64::from))
}

/// The verdict's place in [`VERDICTS`], the bounds of its number, the moves played and the bounds
/// of the distance.
pub(crate) fn grade_numbers(grade: ApproximateGrade) -> [i64; 6] {
    let places = VERDICTS
        .iter()
        .take_while(|&&name| name != grade.verdict.name());
    let [least, most] = grade.verdict.numbers();
    let distance = grade.distance.map(|it| [it.lower, it.upper].map(i64::from));
    let [lower, upper] = distance.unwrap_or(NO_PATH);
    [
        places.count() as i64,
        least,
        most,
        grade.length as i64,
        lower,
        upper,
    ]
}

/// The paths as rows of places in `columns`, all padded to one length.
pub(crate) fn padded_rows(found: &[Option<Approximation>], columns: &[Move]) -> Vec<u8> {
    let lengths = found.iter().flatten().map(|found| found.path.len());
    let (width, mut rows) = (lengths.max().unwrap_or_default(), Vec::new());
    for (nth, found) in (1..).zip(found) {
        let path = found.iter().flat_map(|found| &found.path);
        rows.extend(path.map(|step| columns.partition_point(|column| column < step) as u8));
        rows.resize(nth * width, NO_MOVE);
    }
    rows
}
