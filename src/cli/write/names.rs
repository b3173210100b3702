//! Naming the kept columns, so that no name stands for two.

use std::collections::{HashMap, HashSet};

/// The names for kept columns with these `titles`, beside the output's `own` columns.
///
/// A title that is one of those gets `input_` before it. A name that is taken gets a number.
pub fn kept_names(titles: &[String], own: &[&str]) -> Vec<String> {
    // A column that came with a name has the first claim to it.
    let mut taken: HashSet<String> = titles.iter().cloned().collect();
    let mut copies: HashMap<&String, usize> = HashMap::new();
    let name = |title| {
        let copy = copies.entry(title).or_default();
        let is_own = own.contains(&title.as_str());
        let prefix = if is_own { "input_" } else { "" };
        loop {
            *copy += 1;
            let name = match *copy {
                1 if !is_own => return title.clone(),
                1 => format!("{prefix}{title}"),
                copy => format!("{prefix}{title}_{copy}"),
            };
            if taken.insert(name.clone()) {
                return name;
            }
        }
    };
    titles.iter().map(name).collect()
}
