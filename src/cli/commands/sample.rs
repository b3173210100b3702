use super::{Outcome, Status};
use crate::Board;
use crate::cli::options::ListOptions;

/// Draw boards at random, uniformly and without repeats
#[derive(clap::Args)]
#[command(after_help = "\
With --goal random, each board gets a goal of its own.

Examples:
  tilebase sample -n 1000 --distance 20 --seed 1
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

    #[command(flatten)]
    list: ListOptions,
}

impl Args {
    pub fn run(mut self) -> Outcome {
        let random_goals = self
            .list
            .tables
            .goal
            .take_if(|goal| goal.eq_ignore_ascii_case("random"))
            .is_some();
        let (solver, goal, table) = self.list.tables.open_for_goal()?;
        let mut sampler = table
            .sampler()
            .distances(self.list.distances())
            .per_distance(self.per_distance);
        sampler = if random_goals {
            sampler.random_goals()
        } else {
            sampler.goal(goal)
        };
        if let Some(seed) = self.seed {
            sampler = sampler.seed(seed);
        }
        let with_goal = random_goals || goal != Board::standard(goal.shape());
        self.list
            .print(sampler.draw(self.number)?, &solver, with_goal, &[])?;
        Ok(Status::Answered)
    }
}
