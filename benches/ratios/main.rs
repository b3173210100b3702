//! Every figure in `docs/performance.md`, each as a ratio to a baseline from the same run.
//!
//! `cargo bench` runs the 3x3 sections. Name sections to choose: `cargo bench -- memory 3x4`.

mod files;
mod large;
mod measure;
mod memory;
mod peers;
mod processes;

fn main() {
    let sections: [(&str, fn()); 8] = [
        ("memory", memory::distances),
        ("paths", memory::paths),
        ("files-distances", files::distances),
        ("files-questions", files::questions),
        ("process", processes::one_query),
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
        if is_chosen || chosen.is_empty() && !name.starts_with("3x4") {
            run();
        }
    }
}
