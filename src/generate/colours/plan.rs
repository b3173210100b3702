//! How the tiles of each shape are coloured.

use crate::format::{ColourHeader, HOME_ROWS, Recipe, TableKind};
use crate::index::rail::Word;

/// The colourings for each home row, drawn row by row without the blank.
///
/// A table is read for a board and for its mirror image, so no drawing should be its own. Unlike
/// ones gain the most together. Those of 4x4 had the highest bounds on random boards, out of a few
/// dozen with compact colours.
fn drawings(side: usize, is_large: bool) -> [&'static [&'static str]; HOME_ROWS] {
    match (side, is_large) {
        (4, true) => [
            &[
                "aaa bccc dbbc dddb",
                "bbb addb cadd ccca",
                "cdd ccdd cabb aabb",
                "ddc adbc adbc abbc",
            ],
            &[
                "aaab bbd bddc dccc",
                "cccc add aadd bbbb",
                "bbdd bcd bcda ccaa",
                "dbba dbb dcca dcca",
            ],
        ],
        (4, false) => [
            &["bcc bbcc abbc aaaa", "abb caab ccab ccab"],
            &["aaab abb abbc cccc", "ccca bca bbaa bbca"],
        ],
        _ => [&["aa bbc ddc", "ab acb dcd"], &["aab cb cdd", "abb ac ddc"]],
    }
}

/// The header of the file that this release makes for `recipe`, if its shape has rails.
pub(crate) fn plan(recipe: Recipe) -> Option<ColourHeader> {
    let word = |drawing: &&str| {
        let letters = drawing.bytes().filter(u8::is_ascii_lowercase);
        letters.rfold(0, |word, letter| word << 2 | Word::from(letter - b'a'))
    };
    let drawings = drawings(recipe.shape.rows(), recipe.kind == TableKind::LargePatterns);
    let words = drawings.map(|row| Vec::from_iter(row.iter().map(word)));
    ColourHeader::new(recipe, words.each_ref().map(Vec::as_slice))
}
