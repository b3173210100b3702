//! Which cells form the groups of each shape.

use crate::format::{Group, GroupHeader, Recipe, Split, TableKind};
use crate::index::pattern::{Cells, Footprint, Grid, Symmetry};
use crate::puzzle::Shape;

/// The splits of an upright shape, row by row, with a letter for each cell's group.
///
/// Compact groups see most of the ways in which tiles block each other. Groups that mirror each
/// other share their tables, so a further split of that kind costs only its lookups.
fn drawings(shape: Shape, is_large: bool) -> &'static [&'static str] {
    match (shape.rows(), shape.columns(), is_large) {
        (4, 4, true) => &["aaaa aaaa bbbb bbbb", "aabb aabb aabb aabb"],
        (4, 4, false) => &[
            "aaaa bbcc bbcc bbcc",
            "bbcc bbcc bbcc aaaa",
            "abbb abbb accc accc",
            "bbba bbba ccca ccca",
        ],
        (5, 3, true) => &[
            "aaa aaa aab bbb bbb",
            "aaa aaa baa bbb bbb",
            "aaa aaa abb bbb bbb",
            "aaa aaa bba bbb bbb",
        ],
        (5, 3, false) => &[
            "aaa bbb bbb ccc ccc",
            "aaa aaa bbb ccc ccc",
            "aaa aaa bbb bbb ccc",
        ],
        (8, 2, true) => &["aa aa aa aa bb bb bb bb"],
        (8, 2, false) => &[
            "aa aa bb bb bb cc cc cc",
            "aa aa aa bb bb cc cc cc",
            "aa aa aa bb bb bb cc cc",
        ],
        (7, 2, true) => &["aa aa aa ab bb bb bb", "aa aa aa ba bb bb bb"],
        (7, 2, false) => &[
            "aa bb bb bb cc cc cc",
            "aa aa aa bb cc cc cc",
            "aa aa aa bb bb bb cc",
        ],
        (6, 2, _) => &["aa aa aa bb bb bb"],
        (4, 3, _) => &["aaa aaa bbb bbb"],
        (5, 2, _) => &["aa aa ab bb bb", "aa aa ba bb bb"],
        (3, 3, _) => &["aaa aab bbb", "aab aab abb"],
        (4, 2, _) => &["aa aa bb bb"],
        (3, 2, _) => &["aa ab bb"],
        _ => &["ab cd"],
    }
}

/// The header of the file that this release makes for `recipe`.
pub(crate) fn plan(recipe: Recipe) -> GroupHeader {
    let shape = recipe.shape.portrait();
    let grid = Grid::new(shape);
    let drawings = drawings(shape, recipe.kind == TableKind::LargePatterns);

    let mut homes = Vec::new();
    let mut group = |occupied: Cells, blank: usize| {
        let footprint = Footprint::new(grid, occupied, blank);
        let images = Symmetry::all(shape).map(|s| (s.footprint(shape, footprint), s));
        let (home, symmetry) = images.min().expect("there is the identity");
        let table = homes.iter().position(|&known| known == home);
        let table = table.unwrap_or_else(|| {
            homes.push(home);
            homes.len() - 1
        });
        Group { table, symmetry }
    };
    let mut split = |drawing: &str, blank: usize| -> Split {
        let tiles = partition(drawing).map(|cells| cells & !(1 << blank));
        let tiles = tiles.into_iter().filter(|&cells| cells != 0);
        tiles.map(|cells| group(cells, blank)).collect()
    };
    let splits = (0..shape.cells())
        .map(|blank| {
            drawings
                .iter()
                .map(|drawing| split(drawing, blank))
                .collect()
        })
        .collect();
    GroupHeader::new(recipe, &homes, splits)
}

/// The cells of each group in `drawing`.
fn partition(drawing: &str) -> [Cells; 4] {
    let mut groups = [0; 4];
    for (cell, letter) in drawing.bytes().filter(u8::is_ascii_lowercase).enumerate() {
        groups[usize::from(letter - b'a')] |= 1 << cell;
    }
    groups.sort_unstable();
    groups
}
