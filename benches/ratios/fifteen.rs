//! The 15-puzzle, against a yardstick: a textbook search of Korf's second instance.

use std::path::Path;
use std::{env, fs};

use tilebase::{Board, BoardParser, Metric, Notation, Patterns, Shape, Solver, Source};

use crate::measure::{Race, boards, random_cells, report, seconds};
use crate::peers::ManhattanSearch;
use crate::processes::{TILEBASE, against_true, peak_megabytes, run, scratch_folder};

const KORF_2: [u8; 16] = [13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6];

pub fn yardstick() {
    assert_eq!(ManhattanSearch::distance(KORF_2), 55);
}

/// Solves 100 seeded pairs, or the boards of a file among the arguments.
///
/// A line of the file has a start, and after tabs perhaps its goal and its distance. The argument
/// `goal=TEXT` gives the goal of the others. `multi` chooses that metric, `backwards` exchanges
/// starts and goals, and `large-only` leaves the small tables out.
pub fn solving() {
    let is_given = |word| env::args().any(|arg| arg == word);
    let metric = if is_given("multi") {
        Metric::Multi
    } else {
        Metric::Single
    };
    let (name, mut queries) =
        given_queries().unwrap_or_else(|| ("seeded pairs".into(), seeded_queries(metric)));
    for query in queries.iter_mut().filter(|_| is_given("backwards")) {
        (query.start, query.goal) = (query.goal, query.start);
    }
    let shape = queries[0].start.shape();
    let line = |query: &Query| format!("{} {}\n", query.start, query.goal);
    let text: String = queries.iter().map(line).collect();

    let (large, small) = (scratch_folder(), scratch_folder());
    let generate = format!("generate --shape {shape} --metric {metric} -o large.tilebase");
    let making = seconds(|| run(large.path(), TILEBASE, &generate));
    report(
        &generate,
        making,
        (0..5).map(|_| seconds(yardstick)).fold(f64::MAX, f64::min),
    );
    for folder in [&large, &small] {
        fs::write(folder.path().join("queries"), &text).unwrap();
    }
    let with_small = !is_given("large-only");

    let mut race = Race::new(&format!(
        "{} boards of {name}, by whole processes",
        queries.len()
    ));
    race.add("textbook IDA* on Korf's instance 2 alone", 1, yardstick);
    for (name, options) in [
        ("large tables, 1 thread", "--threads 1"),
        ("large tables, 2 threads", "--threads 2"),
        ("large tables, 1 thread, paths", "--threads 1 --fields path"),
    ] {
        let args = format!("batch queries --metric {metric} --table large.tilebase {options}");
        let folder = large.path();
        race.add(name, 1, move || run(folder, TILEBASE, &args));
    }
    if with_small {
        let (folder, args) = (
            small.path(),
            format!("batch queries --metric {metric} --threads 1"),
        );
        race.add("no set-up, 1 thread", 1, move || {
            run(folder, TILEBASE, &args)
        });
    }
    race.run(if with_small && metric == Metric::Single {
        7
    } else {
        2
    });

    println!("\nThe same in this process, on one thread");
    let patterns = Patterns::open(large.path().join("large.tilebase")).unwrap();
    count_nodes("large tables, unread so far", &patterns, &queries);
    count_nodes("large tables, again", &patterns, &queries);
    if with_small && (shape, metric) == (four_by_four(), Metric::Single) {
        count_nodes("built-in tables", &Patterns::builtin(), &queries);
    }
}

pub fn one_query() {
    let args = "distance 5123/9674/dab8/0efc";
    against_true("One easy 4x4 process", scratch_folder().path(), args);
}

pub fn generation() {
    println!("\nWhole commands, on all cores, with the time to write the file");
    let mut baseline = None;
    for shape in ["3x4", "4x4", "4x4 --metric multi", "2x7", "3x5", "2x8"] {
        let (folder, mut peak) = (scratch_folder(), String::new());
        let args = format!("generate --shape {shape}");
        let time = seconds(|| peak = peak_megabytes(folder.path(), &args));
        let baseline = *baseline.get_or_insert(time);
        report(&format!("{args} ({peak})"), time, baseline);
        if shape.starts_with("4x4") {
            let args = &format!("verify --shape {shape}");
            report(
                args,
                seconds(|| run(folder.path(), TILEBASE, args)),
                baseline,
            );
        }
    }
}

struct Query {
    start: Board,
    goal: Board,
    distance: Option<u8>,
}

fn four_by_four() -> Shape {
    Shape::new(4, 4).unwrap()
}

fn seeded_queries(metric: Metric) -> Vec<Query> {
    let [starts, goals] = [1, 2].map(|seed| random_cells(four_by_four(), 300, seed));
    let solver = Solver::new(metric);
    let solvable = |(start, goal)| {
        let distance = Some(solver.distance(&start, &goal).unwrap()?);
        Some(Query {
            start,
            goal,
            distance,
        })
    };
    let pairs = boards(four_by_four(), &starts).zip(boards(four_by_four(), &goals));
    pairs.filter_map(solvable).take(100).collect()
}

fn given_queries() -> Option<(String, Vec<Query>)> {
    let path = env::args().skip(1).find(|arg| Path::new(arg).is_file())?;
    let goal = env::args().find_map(|arg| Some(arg.strip_prefix("goal=")?.to_owned()));
    let query = |line: &str| {
        let mut fields: Vec<&str> = line.split('\t').collect();
        let distance = fields.last().and_then(|field| field.parse().ok());
        fields.truncate(fields.len() - usize::from(distance.is_some()));
        let goal = fields.get(1).copied().or(goal.as_deref());
        let (start, goal) = BoardParser::new().query(fields[0], goal).unwrap();
        Query {
            start,
            goal,
            distance,
        }
    };
    let queries = fs::read_to_string(&path)
        .unwrap()
        .lines()
        .map(query)
        .collect();
    Some((path, queries))
}

fn count_nodes(name: &str, patterns: &Patterns, queries: &[Query]) {
    let source = Source::Patterns(patterns.clone());
    let solver = Solver::with_source(source, patterns.metric())
        .unwrap()
        .threads(1);
    let time = seconds(|| {
        for query in queries {
            let found = solver.distance(&query.start, &query.goal).unwrap();
            assert!(found.is_some(), "{} needs another goal=", query.start);
            assert_eq!(found, query.distance.or(found), "{}", query.start);
        }
    });
    println!(
        "  {name:<32} {:>12} nodes a board {:>8.1} ns a node",
        solver.nodes() / queries.len() as u64,
        time * 1e9 / solver.nodes() as f64
    );
}

/// Reviews 100-move solutions of seeded boards, with no set-up. Each strays at random, and then
/// takes a shortest path.
pub fn reviewing() {
    let solver =
        Solver::with_source(Source::Patterns(Patterns::builtin()), Metric::Single).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let solution = |&Query { start, goal, .. }: &Query| {
        let (mut board, mut path) = (start, Vec::new());
        while path.len() < 100 || board != goal {
            let best = solver.solve(&board, &goal).unwrap().unwrap();
            let may_stray = path.len() + usize::from(best.distance()) < 100 && rng.u8(..3) == 0;
            let step = match may_stray || board == goal {
                true => rng
                    .choice(Vec::from_iter(board.moves(Metric::Single)))
                    .unwrap(),
                false => best.best_moves().unwrap()[0],
            };
            board = board.play(step).unwrap();
            path.push(step);
        }
        (
            start,
            goal,
            Notation::Blank.spell(&start, &path).to_string(),
        )
    };
    let solutions: Vec<_> = seeded_queries(Metric::Single)
        .iter()
        .take(10)
        .map(solution)
        .collect();

    let mut race = Race::new("A review of 100 moves on 4x4, with no set-up");
    race.add("textbook IDA* on Korf's instance 2", 1, yardstick);
    for threads in [1, 2] {
        let (solver, solutions) = (solver.clone().threads(threads), &solutions);
        race.add(
            &format!("a review, threads: {threads}"),
            solutions.len(),
            move || {
                for (start, goal, moves) in solutions {
                    solver.review(start, goal, moves, Notation::Blank).unwrap();
                }
            },
        );
    }
    race.run(2);
}
