//! The `tilebase` command.

mod batch;
mod completions;
mod distance;
mod draw;
mod export;
mod generate;
mod grade;
mod info;
mod judge;
mod play;
mod review;
mod sample;
mod solve;
mod stats;
mod verify;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Error, messages, signals};

/// A tablebase for sliding-tile puzzles: exact distances and shortest paths, for any goal
#[derive(Parser)]
#[command(
    name = "tilebase",
    version,
    // Describing every command's options would take longer than answering a query.
    defer = true,
    after_help = "\
Boards are written row by row, with 0 . x _ or * for the blank:
  283104765    283/104/765    \"2 8 3 1 x 4 7 6 5\"    [[2,8,3],[1,0,4],[7,6,5]]

Example:
  tilebase distance 283104765 123804765"
)]
enum Command {
    /// Print the fewest moves between two boards, or -1
    Distance(distance::Args),
    /// Answer files of queries, one a line, in order
    Batch(batch::Args),
    /// Print a shortest path between two boards, or "unsolvable"
    Solve(solve::Args),
    /// Grade answers: rows of a start, perhaps a goal, and moves
    Grade(grade::Args),
    /// Say what each move of a solution cost, and which were best
    Review(review::Args),
    /// Print the board that some moves lead to
    Play(play::Args),
    /// Draw a board, or the boards along some moves, as text or as a picture
    Draw(draw::Args),
    /// Pick boards at random, uniformly and without repeats
    Sample(sample::Args),
    /// List every board that reaches the goal, with its distance
    Export(export::Args),
    /// Chart the number of boards at each distance
    Stats(stats::Args),
    /// Answer a test set exactly as an online judge expects
    Judge(judge::Args),
    /// Write the fastest table for a shape: complete up to 12 cells, and pattern tables above
    Generate(generate::Args),
    /// Say which table is in use, and what its header holds
    Info(info::Args),
    /// Check a table's checksums and header, and prove every entry
    Verify(verify::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// How a command ended.
#[derive(Clone, Copy)]
enum Status {
    Answered = 0,
    /// A table is damaged, or a grade is below what was required.
    FellShort = 1,
    Failed = 2,
}

type Outcome = Result<Status, Error>;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    signals::watch_if_first_process();
    let outcome = match Command::parse() {
        Command::Distance(args) => args.run(),
        Command::Batch(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Grade(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Play(args) => args.run(),
        Command::Draw(args) => args.run(),
        Command::Sample(args) => args.run(),
        Command::Export(args) => args.run(),
        Command::Stats(args) => args.run(),
        Command::Judge(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Info(args) => args.run(),
        Command::Verify(args) => args.run(),
        Command::Completions(args) => args.run(),
    };
    signals::obey();
    let status = match outcome {
        Ok(status) => status,
        Err(error) if error.is_closed_pipe() => Status::Answered,
        Err(error) => {
            messages::error(&error);
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}
