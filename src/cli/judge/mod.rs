//! The input and output of online judges.

mod cases;
mod rules;

pub use rules::Judge;

use std::io::Write;

use super::error::{Error, Fault, RowError};
use super::input::{Input, Stream};
use super::messages;
use super::run::ordered;
use crate::cancel::Cancel;
use crate::solver::Solver;
use cases::{Case, Cases};
use rules::Answer;

const READ_LEN: usize = 1 << 16;

/// The cases that a thread takes at a time, where each is a lookup.
const LOOKUPS: usize = 1024;

/// Some cases, and the fault that comes after them.
#[derive(Default)]
struct Share(Vec<Case>, Option<RowError>);

/// What a [`Share`] gives.
#[derive(Default)]
struct Answers {
    text: String,
    warnings: Vec<String>,
    fault: Option<RowError>,
}

impl Judge {
    /// Answers every case in `input`, exactly as this judge expects.
    pub fn run(
        self,
        solver: &Solver,
        input: Input,
        out: &mut (dyn Write + Send),
    ) -> Result<(), Error> {
        let rules = self.rules();
        let mut cases = Cases::new(rules.goal.map(str::parse).transpose()?, rules.has_count);
        let (threads, share_len) = match solver.table(cases.shape) {
            Ok(None) => (solver.thread_count(), 1),
            _ => (1, LOOKUPS),
        };
        let mut stream = Stream::new(input, READ_LEN, threads)?;
        let (name, interrupt) = (stream.name.clone(), stream.interrupt.take());
        let cancel = Cancel::new();
        let solver = solver.clone().cancel(cancel.clone());

        let fetch = |Share(taken, fault): &mut Share| {
            *fault = cases.take(&mut stream, share_len, taken).err();
            !taken.is_empty() || fault.is_some()
        };
        let work = |Share(taken, fault): &mut Share, _| {
            let mut answers = Answers::default();
            let answered = taken.drain(..).try_for_each(|case| {
                let place = |error| Fault::Library(error).at(&name, case.line);
                let Answer { text, warning } = rules.answer(&case, &solver).map_err(place)?;
                answers.text += &text;
                let placed = |warning| format!("warning: {name}:{}: {warning}", case.line);
                answers.warnings.extend(warning.map(placed));
                Ok(())
            });
            answers.fault = answered.err().or(fault.take());
            answers
        };
        let deliver = |answers: Answers| {
            let written = out
                .write_all(answers.text.as_bytes())
                .and_then(|()| out.flush());
            written.map_err(Error::Write)?;
            answers.warnings.iter().for_each(messages::say);
            answers.fault.map_or(Ok(()), |fault| Err(fault.into()))
        };
        let stop = || {
            cancel.request();
            interrupt.iter().for_each(|interrupt| interrupt());
        };
        let size = |answers: &Answers| answers.text.capacity();
        ordered::run(threads, |_, _| {}, fetch, || work, size, deliver, stop)
    }
}
