//! Which cells form the groups of each shape.

use crate::format::{Group, MAX_SPLITS, PatternHeader, Recipe, Split, TableKind};
use crate::index::pattern::{Cells, Footprint, Grid, Symmetry};
use crate::puzzle::Shape;

/// Splits of the upright shape, with a letter for each cell's group. Their mirror images need no
/// further tables, and serve too.
///
/// Compact groups see most of the ways in which tiles block each other.
fn drawings(shape: Shape, is_large: bool) -> &'static [&'static str] {
    match (shape.rows(), shape.columns(), is_large) {
        (4, 4, true) => &["aaaa aaaa bbbb bbbb"],
        (4, 4, false) => &["aaaa bbcc bbcc bbcc"],
        (5, 3, true) => &["aaa aaa aab bbb bbb"],
        (5, 3, false) => &["aaa bbb bbb ccc ccc"],
        (8, 2, true) => &["aa aa aa aa bb bb bb bb"],
        (8, 2, false) => &["aa aa bb bb bb cc cc cc"],
        (7, 2, true) => &["aa aa aa ab bb bb bb"],
        (7, 2, false) => &["aa bb bb bb cc cc cc"],
        (6, 2, _) => &["aa aa aa bb bb bb"],
        (4, 3, _) => &["aaa aaa bbb bbb"],
        (5, 2, _) => &["aa aa ab bb bb"],
        (3, 3, _) => &["aaa aab bbb"],
        (4, 2, _) => &["aa aa bb bb"],
        (3, 2, _) => &["aa ab bb"],
        _ => &["ab cd"],
    }
}

/// The header of the file that this release makes for `recipe`.
pub(crate) fn plan(recipe: Recipe) -> PatternHeader {
    let shape = recipe.shape.portrait();
    let grid = Grid::new(shape);
    let partitions = partitions(shape, recipe.kind == TableKind::LargePatterns);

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
    let mut split = |partition: &[Cells], blank: usize| -> Split {
        let tiles = partition.iter().map(|cells| cells & !(1 << blank));
        let tiles = tiles.filter(|&cells| cells != 0);
        tiles.map(|cells| group(cells, blank)).collect()
    };
    let splits = (0..shape.cells())
        .map(|blank| partitions.iter().map(|cells| split(cells, blank)).collect())
        .collect();
    PatternHeader::new(recipe, &homes, splits)
}

/// The different images of the drawings, each as the cells of its groups.
fn partitions(shape: Shape, is_large: bool) -> Vec<Vec<Cells>> {
    let mut partitions = Vec::new();
    for drawing in drawings(shape, is_large) {
        for symmetry in Symmetry::all(shape) {
            let mut groups = vec![0; 4];
            let letters = drawing.bytes().filter(u8::is_ascii_lowercase);
            for (cell, letter) in letters.enumerate() {
                groups[usize::from(letter - b'a')] |= 1 << symmetry.cell(shape, cell);
            }
            groups.sort_unstable();
            if !partitions.contains(&groups) {
                partitions.push(groups);
            }
        }
    }
    partitions.truncate(MAX_SPLITS);
    partitions
}
