//! Solves one board, and shows each move with the board that it leads to.
//!
//!     cargo run --example solve -- 283/104/765 123/804/765

use std::process::ExitCode;

use tilebase::{BoardParser, Metric, Notation, Solver};

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let start = arguments.next().unwrap_or_else(|| "123/046/758".into());
    let Err(error) = solve(&start, arguments.next().as_deref()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    if let Some(remedy) = error.remedy() {
        eprintln!("hint: {remedy}");
    }
    ExitCode::FAILURE
}

fn solve(start: &str, goal: Option<&str>) -> tilebase::Result<()> {
    let (mut board, goal) = BoardParser::new().query(start, goal)?;
    let solver = Solver::new(Metric::Single);
    let Some(solutions) = solver.solve(&board, &goal)? else {
        println!("no moves lead from {board} to {goal}");
        return Ok(());
    };
    println!("{} moves from {board}", solutions.distance());
    for step in solutions.path()? {
        let name = Notation::Blank.spell(&board, &[step]).to_string();
        board = board.play(step).expect("a path has only legal moves");
        println!("{name} {board}");
    }
    Ok(())
}
