//! Drawing from a complete table.

use std::sync::Arc;

use super::Puzzle;
use super::distances::DistanceSet;
use super::population::Population;
use super::random::Random;
use super::request::Request;
use super::shuffle::shuffled;
use crate::error::Result;
use crate::table::Table;

pub(super) fn draw(
    table: Table,
    request: Request,
    count: u64,
) -> Result<impl Iterator<Item = Puzzle> + Send> {
    let (reachable, request) = (request.is_reachable(), Arc::new(request));
    let greatest = match &request.goal {
        Some(goal) => table.greatest_distance(goal)?,
        None => table.diameter(),
    };
    let set = request.distances.set(greatest);
    let wanted = set.unwrap_or_else(DistanceSet::all);

    let (whole, distances) = if request.per_distance && reachable {
        (None, Some(wanted.iter().filter(move |&at| at <= greatest)))
    } else {
        let whole = Population::new(&table, &request, set);
        request.check_enough(count, whole.len().into(), |start, goal| {
            let distance = table.distance(start, goal)?;
            Ok(distance.map_or(!reachable, |at| reachable && wanted.contains(at)))
        })?;
        (Some(whole), None)
    };
    let by_distance = distances.into_iter().flatten().map({
        let request = Arc::clone(&request);
        move |distance| Population::new(&table, &request, Some(DistanceSet::only(distance)))
    });

    let mut random = Random::new(request.seed)?;
    let populations = whole.into_iter().chain(by_distance);
    Ok(populations.flat_map(move |population| {
        let request = Arc::clone(&request);
        shuffled(population.len(), request.with_spares(count), random.split())
            .filter_map(move |number| population.get(number))
            .filter(move |puzzle| !request.excludes(&puzzle.start, &puzzle.goal))
            .take(usize::try_from(count).unwrap_or(usize::MAX))
    }))
}
