//! A review: a row for each move, and what they add up to.

use std::io::Write;
use std::slice;

use super::{Printing, RowWriter, Value};
use crate::cli::Error;
use crate::solver::Review;

const NAMES: [&str; 5] = ["step", "move", "distance", "lost", "best"];

pub fn print_review(review: &Review, printing: Printing, mut out: impl Write) -> Result<(), Error> {
    let writer = RowWriter::new(printing, &NAMES.map(Into::into), false);
    let mut bytes = writer.header.clone();
    for (number, step) in (1..).zip(&review.steps) {
        let row = [
            Value::Number(number),
            Value::Path(&step.board, Some(slice::from_ref(&step.played))),
            Value::distance(step.distance),
            Value::Number(step.lost.into()),
            Value::Choices(&step.board, step.distance.and(Some(&step.best))),
        ];
        writer.row(&mut bytes, row);
    }
    out.write_all(&bytes).map_err(Error::Write)
}

pub fn summary_of(Review { distance, steps }: &Review) -> String {
    let played = format!("{} played", steps.len());
    let Some(distance) = *distance else {
        return format!("{played}, but the goal cannot be reached");
    };
    let slips = (1..).zip(steps).filter(|(_, step)| step.lost > 0);
    let lost: usize = slips.clone().map(|(_, step)| usize::from(step.lost)).sum();
    let mut summary = format!("{played}, {distance} needed, {lost} lost");
    if let Some((first, _)) = slips.into_iter().next() {
        summary += &format!(" from step {first} on");
    }
    match steps
        .last()
        .and_then(|step| step.distance)
        .unwrap_or(distance)
    {
        0 => summary,
        left => format!("{summary}, {left} still to go"),
    }
}
