//! Choosing columns, by name or by position.

use std::str::FromStr;

use crate::cli::error::Fault;
use crate::puzzle::Excerpt;

/// No line within the length limit has more columns, nor any spreadsheet.
const MAX_POSITION: usize = 1 << 20;

/// A list such as `id,3,5-13`: names in any letter case, and positions from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Columns(pub Vec<Column>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Column {
    Name(String),
    /// From 0.
    Position(usize),
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let mut columns = Vec::new();
        for item in list.split(',').map(str::trim) {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            match (first.parse::<usize>(), last.parse::<usize>()) {
                (Ok(first @ 1..), Ok(last @ ..=MAX_POSITION))
                    if first <= last && columns.len() < MAX_POSITION =>
                {
                    columns.extend((first - 1..last).map(Column::Position));
                }
                (Ok(_), Ok(_)) => {
                    return Err(format!("{item:?} is no column: they count up from 1"));
                }
                _ if item.is_empty() => return Err("a column's name is empty".to_owned()),
                _ => columns.push(Column::Name(item.to_owned())),
            }
        }
        Ok(Self(columns))
    }
}

impl Columns {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|column| match column {
            Column::Name(name) => Some(name.as_str()),
            Column::Position(_) => None,
        })
    }

    /// The position of each column, among columns with the given names.
    pub fn positions(&self, names: &[String]) -> Result<Vec<usize>, Fault> {
        let position = |column: &Column| match column {
            Column::Position(position) => Ok(*position),
            Column::Name(name) => require(names, name),
        };
        self.0.iter().map(position).collect()
    }

    /// What to call each column in the output.
    pub fn titles(&self, names: &[String]) -> Vec<String> {
        let title = |column: &Column| match column {
            Column::Name(name) => name.clone(),
            Column::Position(position) => (names.get(*position).filter(|name| !name.is_empty()))
                .map_or_else(|| format!("column{}", position + 1), String::clone),
        };
        self.0.iter().map(title).collect()
    }
}

pub fn is_named(name: &str, wanted: &str) -> bool {
    let name = name.trim();
    name.eq_ignore_ascii_case(wanted)
        || !name.is_ascii() && name.to_lowercase() == wanted.to_lowercase()
}

/// The position of the only column named `wanted`, if there is one.
pub fn find(names: &[String], wanted: &str) -> Result<Option<usize>, Fault> {
    let mut matches = (0..names.len()).filter(|&position| is_named(&names[position], wanted));
    match (matches.next(), matches.next()) {
        (first, None) => Ok(first),
        _ => Err(Fault::RepeatedName(Excerpt::of(wanted))),
    }
}

pub fn require(names: &[String], wanted: &str) -> Result<usize, Fault> {
    find(names, wanted)?.ok_or_else(|| Fault::no_such_name(wanted, names))
}
