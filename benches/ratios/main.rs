//! Every figure in `docs/performance.md`, each as a ratio to a baseline from the same run.
//!
//! `cargo bench` runs the 3x3 to 5x5 sections. Name sections to choose: `cargo bench -- memory 3x4`.

mod approximate;
mod fifteen;
mod files;
mod formula;
mod large;
mod measure;
mod memory;
mod peers;
mod processes;

fn main() {
    let sections: &[(&str, fn())] = &[
        ("memory", memory::distances),
        ("paths", memory::paths),
        ("questions", memory::questions),
        ("files-distances", files::distances),
        ("files-questions", files::questions),
        ("process", processes::one_query),
        ("4x4-solve", fifteen::solving),
        ("4x4-review", fifteen::reviewing),
        ("4x4-process", fifteen::one_query),
        ("5x5-solve", formula::solving),
        ("approximate", approximate::solving),
        ("patterns-generate", fifteen::generation),
        ("3x4-generate", large::generation),
        ("3x4-query", large::queries),
        ("3x4-queue", large::against_a_queue),
    ];
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, run) in sections {
        let is_chosen = chosen.iter().any(|prefix| name.starts_with(prefix));
        let takes_minutes = ["3x4", "patterns", "approximate"]
            .iter()
            .any(|it| name.starts_with(it));
        if is_chosen || chosen.is_empty() && !takes_minutes {
            run();
        }
    }
}
