//! Pictures with no script, style sheet, id or outside font, so that any page or slide can hold them.

use std::fmt::{self, Display, Formatter};

use super::{Drawing, Frame};
use crate::puzzle::{Board, Shape};

// Lengths, in pixels.
const TILE: usize = 36;
const GROOVE: usize = 4;
const MARGIN: usize = 12;
const TITLE: usize = 24;
const PAGE_WIDTH: usize = 900;

const INK: &str = "#1f2937";
const TRAY: &str = "#475569";
const AT_REST: &str = "#f1f5f9";
const MOVED: &str = "#fbbf24";

/// An animation gives each move two *beats*: the tiles slide in one, and rest in the other.
const SECONDS_A_BEAT: f64 = 0.3;

/// The beats for which the first board and the last one stand.
const PAUSE: usize = 4;

impl Drawing {
    /// An SVG picture of the boards side by side. On each, the tiles that have just moved are marked.
    pub fn svg(&self) -> String {
        let (width, height) = self.panel_size();
        let across = (PAGE_WIDTH / width).clamp(1, self.frames.len());
        let down = self.frames.len().div_ceil(across);
        document(across * width, down * height, |f| {
            self.frames.iter().enumerate().try_for_each(|(nth, frame)| {
                let (x, y) = (nth % across * width, nth / across * height);
                let before = &self.frames[nth.saturating_sub(1)].board;
                self.panel(f, (x, y), |f| {
                    if self.frames.len() > 1 {
                        title(f, frame, "")?;
                    }
                    tiles(&frame.board).try_for_each(|(cell, number)| {
                        let has_moved = before.tile(cell) != number;
                        let fill = if has_moved { MOVED } else { AT_REST };
                        tile(f, number, corner(self.shape(), cell), fill, "")
                    })
                })
            })
        })
    }

    /// An SVG picture of one board whose tiles slide, over and over. A viewer that cannot animate
    /// shows the start.
    pub fn animated_svg(&self) -> String {
        if self.frames.len() == 1 {
            return self.svg();
        }
        let (width, height) = self.panel_size();
        document(width, height, |f| {
            self.panel(f, (0, 0), |f| {
                for (nth, frame) in self.frames.iter().enumerate() {
                    title(f, frame, &self.showing(nth))?;
                }
                tiles(&self.frames[0].board).try_for_each(|(cell, number)| {
                    let motion = self.motion(number, cell);
                    tile(f, number, corner(self.shape(), cell), AT_REST, &motion)
                })
            })
        })
    }

    fn shape(&self) -> Shape {
        self.frames[0].board.shape()
    }

    /// The room above the tray. A board that stands alone needs no title.
    fn heading(&self) -> usize {
        if self.frames.len() > 1 { TITLE } else { 0 }
    }

    fn panel_size(&self) -> (usize, usize) {
        let (width, height) = tray_size(self.shape());
        (width + 2 * MARGIN, height + self.heading() + 2 * MARGIN)
    }

    /// A tray in the panel at `x` and `y`, with `contents` placed from the tray's corner.
    fn panel(
        &self,
        f: &mut Formatter<'_>,
        (x, y): (usize, usize),
        contents: impl FnOnce(&mut Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let (x, y) = (x + MARGIN, y + MARGIN + self.heading());
        let (width, height) = tray_size(self.shape());
        writeln!(f, r#"<g transform="translate({x} {y})">"#)?;
        writeln!(
            f,
            r#"<rect width="{width}" height="{height}" rx="8" fill="{TRAY}"/>"#
        )?;
        contents(f)?;
        writeln!(f, "</g>")
    }

    /// What makes the title of frame `nth` show from the start of its move to that of the next.
    fn showing(&self, nth: usize) -> String {
        let mut keys = vec![(0, u8::from(nth == 0))];
        keys.extend((nth > 0).then(|| (first_beat(nth), 1)));
        keys.extend((nth + 1 < self.frames.len()).then(|| (first_beat(nth + 1), 0)));
        self.animation(
            r#"animate attributeName="opacity" calcMode="discrete""#,
            &keys,
        )
    }

    /// What slides and marks the tile with this `number`, which starts in `cell`.
    fn motion(&self, number: u8, mut cell: usize) -> String {
        let place = |cell| corner(self.shape(), cell);
        let (mut places, mut fills) = (vec![(0, place(cell))], vec![(0, AT_REST)]);
        for (nth, Frame { board, .. }) in self.frames.iter().enumerate() {
            if board.tile(cell) != number {
                let (beat, from) = (first_beat(nth), cell);
                cell = (tiles(board).find(|&(_, tile)| tile == number)).map_or(cell, |it| it.0);
                places.extend([(beat, place(from)), (beat + 1, place(cell))]);
                fills.pop_if(|(last, _)| *last == beat);
                fills.extend([(beat, MOVED), (beat + 2, AT_REST)]);
            }
        }
        places.push((self.beats(), place(cell)));
        let slide = r#"animateTransform attributeName="transform" type="translate""#;
        let mark = r#"animate attributeName="fill" calcMode="discrete""#;
        self.animation(slide, &places) + &self.animation(mark, &fills)
    }

    fn beats(&self) -> usize {
        first_beat(self.frames.len()) + PAUSE
    }

    /// An `element` that takes its attribute through some values, each at its beat.
    fn animation(&self, element: &str, keys: &[(usize, impl Display)]) -> String {
        let beats = self.beats() as f64;
        let time = |(beat, _): &(usize, _)| ((*beat as f64 / beats) as f32).to_string();
        let times = Vec::from_iter(keys.iter().map(time)).join(";");
        let values = Vec::from_iter(keys.iter().map(|(_, value)| value.to_string())).join(";");
        let seconds = beats * SECONDS_A_BEAT;
        format!(
            r#"<{element} keyTimes="{times}" values="{values}" dur="{seconds:.1}s" repeatCount="indefinite"/>"#
        )
    }
}

/// When the move that leads to frame `nth` begins.
fn first_beat(nth: usize) -> usize {
    PAUSE + 2 * nth - 2
}

fn tray_size(shape: Shape) -> (usize, usize) {
    let length = |cells| cells * (TILE + GROOVE) + GROOVE;
    (length(shape.columns()), length(shape.rows()))
}

/// Where a tile in `cell` is on its tray.
fn corner(shape: Shape, cell: usize) -> String {
    let (row, column) = shape.row_and_column(cell);
    let offset = |cells| cells * (TILE + GROOVE) + GROOVE;
    format!("{} {}", offset(column), offset(row))
}

/// Each tile's cell and number.
fn tiles(board: &Board) -> impl Iterator<Item = (usize, u8)> {
    (board.cells().iter().copied().enumerate()).filter(|&(_, number)| number != 0)
}

fn document(
    width: usize,
    height: usize,
    contents: impl Fn(&mut Formatter<'_>) -> fmt::Result,
) -> String {
    let contents = fmt::from_fn(contents);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="Sliding-tile puzzle" font-family="sans-serif" font-size="16" text-anchor="middle">
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{contents}</svg>"##
    )
}

fn title(f: &mut Formatter<'_>, Frame { title, board }: &Frame, animation: &str) -> fmt::Result {
    let x = tray_size(board.shape()).0 / 2;
    let opacity = u8::from(animation.is_empty() || !title.contains(':'));
    writeln!(
        f,
        r#"<text x="{x}" y="-10" fill="{INK}" opacity="{opacity}">{title}{animation}</text>"#
    )
}

fn tile(
    f: &mut Formatter<'_>,
    number: u8,
    corner: String,
    fill: &str,
    motion: &str,
) -> fmt::Result {
    let (x, baseline) = (TILE / 2, TILE / 2 + 6);
    writeln!(
        f,
        r#"<g transform="translate({corner})" fill="{fill}"><rect width="{TILE}" height="{TILE}" rx="5"/><text x="{x}" y="{baseline}" fill="{INK}" font-weight="bold">{number}</text>{motion}</g>"#
    )
}
