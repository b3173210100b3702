//! The library's remedies, in the command's words.

use std::path::Path;

use crate::{Metric, Recipe, Remedy, TableKind};

/// `sample` and `judge` search too, but are always exact.
const APPROXIMATE: &str = "get bounds with --approximate in distance, solve, batch or grade";

/// What to add to an error's message: its way out, if it has one.
pub fn way_out(remedy: Option<Remedy>) -> String {
    remedy.map_or_else(String::new, |remedy| format!("; {}", advice(&remedy)))
}

fn advice(remedy: &Remedy) -> String {
    match remedy {
        Remedy::GiveShape => "give --shape, or put / between the rows".into(),
        Remedy::NameBlank(blank) => format!("if that is the blank, give --blank={}", quoted(blank)),
        Remedy::NameTiles => {
            "if letters stand for the tiles, list them in order, as in --tiles A-O".into()
        }
        Remedy::Install { recipe, megabytes } => {
            format!("make one ({megabytes} MB) with: {}", generate(recipe))
        }
        Remedy::Replace {
            path: Some(path),
            recipe: Some(recipe),
        } => format!(
            "fetch it again, or make it anew with: {} -o {}",
            generate(recipe),
            quoted(&operand(path))
        ),
        Remedy::Replace { .. } => {
            "fetch it again, or repeat the tilebase generate command that made it".into()
        }
        Remedy::FetchFromLfs => "fetch the table with: git lfs pull".into(),
        Remedy::OmitTable => "leave out --table".into(),
        Remedy::UseMetric(metric) => format!("give --metric {metric}, or leave out --table"),
        Remedy::UseNotation(notation) => format!("for these, give --notation {notation}"),
        Remedy::RaiseMemoryLimit => "raise --search-memory".into(),
        Remedy::RaiseTimeLimit => format!("raise --time-limit, or {APPROXIMATE}"),
        Remedy::SetTimeLimit => {
            format!("give --time-limit SECONDS to search for longer, or {APPROXIMATE}")
        }
        Remedy::Approximate => APPROXIMATE.into(),
        Remedy::Upgrade | Remedy::UseSearch | Remedy::ChooseTableFolder => remedy.to_string(),
    }
}

/// The command that follows `recipe`.
pub fn generate(recipe: &Recipe) -> String {
    let mut command = format!("tilebase generate --shape {}", recipe.shape);
    if recipe.metric != Metric::Single {
        command += &format!(" --metric {}", recipe.metric);
    }
    if recipe.kind == TableKind::SmallPatterns {
        command += " --small";
    }
    command
}

/// `path`, spelled so that it is not taken for a flag.
fn operand(path: &Path) -> String {
    let path = path.to_string_lossy();
    let prefix = if path.starts_with('-') { "./" } else { "" };
    format!("{prefix}{path}")
}

/// `text` as one word that a shell leaves alone.
pub fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into_owned()
}
