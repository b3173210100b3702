//! The Rust side of `distances.py`, which starts it in a folder that holds `starts` and `goals`.
//!
//! For each number of threads on standard input, it times one batch and prints the seconds. At the
//! end it writes `answers`.

use std::error::Error;
use std::time::Instant;
use std::{fs, io};

use tilebase::Table;

fn main() -> Result<(), Box<dyn Error>> {
    let table = Table::builtin();
    let (starts, goals) = (fs::read("starts")?, fs::read("goals")?);
    let mut answers = vec![0; starts.len() / table.shape().cells()];
    for line in io::stdin().lines() {
        let batch = table.batch().threads(line?.parse()?);
        let began = Instant::now();
        batch.distances(&starts, &goals, &mut answers)?;
        println!("{}", began.elapsed().as_secs_f64());
    }
    Ok(fs::write("answers", answers)?)
}
