//! The library's remedies, in Python's words.

use std::path::Path;

use tilebase::{Metric, Recipe, Remedy, TableKind};

const APPROXIMATE: &str = "call tilebase.approximate for a short path and a bound";

/// `message`, followed by the way out if there is one.
pub(crate) fn with_remedy(message: impl ToString, remedy: Option<Remedy>) -> String {
    match remedy {
        Some(remedy) => format!("{}; {}", message.to_string(), advice(&remedy)),
        None => message.to_string(),
    }
}

fn advice(remedy: &Remedy) -> String {
    match remedy {
        Remedy::GiveShape => "give shape=, or write the board in rows".into(),
        Remedy::Install {
            recipe, megabytes, ..
        } => format!(
            "make the {} ({megabytes} MB) with: {}",
            recipe.kind,
            call("install", recipe, None)
        ),
        Remedy::Replace {
            path,
            recipe: Some(recipe),
            ..
        } => format!(
            "fetch it again, or make it anew with: {}",
            call("generate", recipe, path.as_deref())
        ),
        Remedy::Replace { .. } => {
            "fetch it again, or repeat the call that made it, such as tilebase.Table.generate"
                .into()
        }
        Remedy::FetchFromLfs => "fetch the table with: git lfs pull".into(),
        Remedy::OmitTable => "the module's functions find the right table when given none".into(),
        Remedy::UseMetric(metric) => format!("give metric=\"{metric}\", or leave out table="),
        Remedy::UseNotation(notation) => format!("for these, give notation=\"{notation}\""),
        Remedy::RaiseMemoryLimit => {
            "give it more with method=tilebase.Search(megabytes=...)".into()
        }
        Remedy::RaiseTimeLimit => format!("raise time_limit=, or {APPROXIMATE}"),
        Remedy::SetTimeLimit => format!("give time_limit= to search for longer, or {APPROXIMATE}"),
        Remedy::Approximate => APPROXIMATE.into(),
        Remedy::NameTiles => {
            "if letters stand for the tiles, list them in order, as in tiles=\"A-O\"".into()
        }
        _ => remedy.to_string(),
    }
}

/// The call of a class method that follows `recipe`.
fn call(method: &str, recipe: &Recipe, path: Option<&Path>) -> String {
    let (class, size) = match recipe.kind {
        TableKind::Complete => ("Table", ""),
        TableKind::SmallPatterns => ("Patterns", ", small=True"),
        _ => ("Patterns", ""),
    };
    let metric = match recipe.metric {
        Metric::Single => String::new(),
        metric => format!(", metric=\"{metric}\""),
    };
    let path = path.map_or_else(String::new, |path| format!(", path={}", literal(path)));
    let shape = recipe.shape;
    format!("tilebase.{class}.{method}(\"{shape}\"{metric}{size}{path})")
}

/// `path` as a string literal. Python's own `repr` would need the GIL, which slow work is without.
fn literal(path: &Path) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\x{:02x}", u32::from(c)),
        _ => c.to_string(),
    };
    let text: String = path.to_string_lossy().chars().map(escape).collect();
    format!("\"{text}\"")
}
