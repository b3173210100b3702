use std::path::{Path, PathBuf};

use super::{Outcome, Status};
use crate::cli::exhaustive::Exhaustive;
use crate::cli::options::{ListOptions, MethodOptions};
use crate::cli::run::{Listing, read_queries};
use crate::cli::{Error, Field, Input, Reading, messages};
use crate::puzzle::MAX_TABLE_CELLS;
use crate::{Board, BoardParser, Distances, Puzzle, Result, Sampler, Solver};

#[derive(clap::Args)]
#[command(after_help = "\
With --goal random, each board gets a goal of its own. Above 16 cells, --distance goes up to 40,
from 25 cells up to 50, and less far with --metric multi.

Examples:
  tilebase sample -n 1000 --distance 20 --seed 1
  tilebase sample -n 1000 --distance 5,10,15-17 --exclude queries.txt
  tilebase sample -n 5 --shape 4x4 --distance 30
  tilebase sample -n 5 --shape 10x10
  tilebase sample -n 10 --per-distance --fields start,distance,path --csv")]
pub struct Args {
    /// How many boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,

    /// Draw up to N boards at each distance
    #[arg(long, conflicts_with = "unreachable")]
    per_distance: bool,

    /// Draw the same boards every time, on every machine and in every release
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Draw none of the queries in this file; may be given several times
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    list: ListOptions,

    #[command(flatten)]
    method: MethodOptions,
}

impl Args {
    pub fn run(mut self) -> Outcome {
        let is_random = |goal: &mut String| goal.eq_ignore_ascii_case("random");
        let random_goals = self.list.tables.goal.take_if(is_random).is_some();
        let (solver, parser) = self.list.tables.open()?;
        let (solver, goal) = (self.method.apply_to(solver), parser.default_goal()?);
        let (list, shape, distances) = (&self.list, goal.shape(), self.list.distances());

        let mut sampler = (solver.sampler(shape))
            .distances(distances.clone())
            .per_distance(self.per_distance);
        sampler = match random_goals {
            true => sampler.random_goals(),
            false => sampler.goal(goal),
        };
        if let Some(seed) = self.seed {
            sampler = sampler.seed(seed);
        }
        for path in &self.exclude {
            sampler = sampler.exclude(excluded(path, &parser, &goal, random_goals)?);
        }

        let fields = list.fields(random_goals || goal != Board::standard(shape), &[]);
        let needs_paths = Field::questions(&fields).next().is_some();
        let needs_distances = fields.contains(&Field::Distance) && !needs_paths;
        let work = match distances {
            Distances::Greatest => Exhaustive::Farthest,
            _ => Exhaustive::Sample,
        };
        let puzzles = draw(&sampler, self.number, needs_distances);
        let puzzles = puzzles.map_err(|error| work.explain(error, solver.metric(), &goal))?;
        let searches = match distances {
            Distances::Unreachable => false,
            Distances::Any => needs_paths || needs_distances,
            _ => true,
        };
        let listing = Listing {
            solver: &solver,
            fields,
            printing: list.rows.printing(),
            is_slow: searches && shape.cells() > MAX_TABLE_CELLS,
        };
        let inputs = self.exclude.iter().chain(&list.tables.table);
        (list.rows.output).write(inputs, |out| listing.write(puzzles, out))?;
        Ok(Status::Answered)
    }
}

/// The puzzles, whose distances are left out unless they are needed, as each may take a search.
fn draw(
    sampler: &Sampler<'_, Solver>,
    count: u64,
    needs_distances: bool,
) -> Result<Box<dyn Iterator<Item = Result<Puzzle>> + Send>> {
    if needs_distances {
        return Ok(Box::new(sampler.try_draw(count)?));
    }
    let puzzle = |(start, goal)| Puzzle {
        start,
        goal,
        distance: None,
    };
    let queries = sampler.try_draw_queries(count)?;
    Ok(Box::new(queries.map(move |query| query.map(puzzle))))
}

/// The queries of a file, with a hint if none is of the kind being drawn.
fn excluded(
    path: &Path,
    parser: &BoardParser,
    goal: &Board,
    random_goals: bool,
) -> Result<Vec<(Board, Board)>, Error> {
    let reading = Reading {
        boards: parser.clone(),
        ..Reading::default()
    };
    let queries = read_queries(Input::open(path)?, &reading).map_err(|error| match error {
        Error::Row(row) => Error::Excluded(row),
        error => error,
    })?;
    let could_be_drawn = |(_, other): &(Board, Board)| {
        other == goal || random_goals && other.shape() == goal.shape()
    };
    if let Some((_, other)) = queries.first()
        && !queries.iter().any(could_be_drawn)
    {
        messages::say(format_args!(
            "hint: {} excludes nothing: its queries have other goals than the sample, such as {other}",
            path.display()
        ));
    }
    Ok(queries)
}
