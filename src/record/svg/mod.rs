//! A position as a picture, with its marks and its crop.
//!
//! Colours are presentation attributes, never styles, so that the picture shows under any content
//! security policy and a page's CSS can recolour it by class.

mod board;
mod pieces;

use std::fmt::{Arguments, Write};

use serde::{Deserialize, Serialize};

use crate::board::Point;
use crate::game::{Crop, Game, Markup, NodeId, Numbering};

/// The distance between two lines, in the picture's own units.
const CELL: i32 = 100;
/// How wide a cell is in pixels, where nothing else gives the picture a size.
const CELL_PIXELS: i32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Wood,
    /// X and O in squares.
    Paper,
    /// Flat black and white.
    Book,
}

impl Theme {
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Wood, Self::Paper, Self::Book].into_iter().find(|theme| theme.name() == name)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Wood => "wood",
            Self::Paper => "paper",
            Self::Book => "book",
        }
    }

    const fn board(self) -> &'static str {
        match self {
            Self::Wood => "#e2b871",
            Self::Paper => "#fcfaf3",
            Self::Book => "#fff",
        }
    }

    const fn line(self) -> &'static str {
        match self {
            Self::Wood => "#4a3013",
            Self::Paper => "#4d5c6e",
            Self::Book => "#000",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbers {
    /// From where the record says, or else from the first move.
    #[default]
    Usual,
    Off,
    /// This move is number 1.
    From(u32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub theme: Theme,
    pub numbers: Numbers,
    pub hide_coordinates: bool,
}

/// The position at the cursor.
pub fn write(game: &Game, style: &Style) -> String {
    let mut markup = game.markup();
    markup.numbering = match style.numbers {
        Numbers::Usual => markup.numbering.or(Some(Numbering { from: 1, first: 1 })),
        Numbers::Off => None,
        Numbers::From(from) => Some(Numbering { from, first: 1 }),
    };
    let part = markup.crop.unwrap_or(Crop::whole(game.size()));
    let mut picture = Picture { game, style, markup, part, text: String::new() };
    picture.open();
    picture.board();
    picture.pieces();
    picture.text + "</svg>\n"
}

struct Picture<'a> {
    game: &'a Game,
    style: &'a Style,
    markup: Markup,
    part: Crop,
    text: String,
}

/// A rectangle in the picture's units.
#[derive(Clone, Copy)]
struct Area {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Picture<'_> {
    fn put(&mut self, text: Arguments) {
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(text);
    }

    fn open(&mut self) {
        let Area { left, top, right, bottom } = self.paper();
        let (width, height) = (right - left, bottom - top);
        self.put(format_args!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" \
             width=\"{}\" height=\"{}\" role=\"img\" font-family=\"system-ui,sans-serif\" \
             font-weight=\"600\" text-anchor=\"middle\">",
            width * CELL_PIXELS / CELL,
            height * CELL_PIXELS / CELL,
        ));
        if let Some(title) = self.game.tree().notes(NodeId::ROOT).get("GN") {
            self.put(format_args!("<title>{}</title>", escaped(title)));
        }
    }

    /// The cells of the points on show.
    fn cells(&self) -> Area {
        let [(left, top), (right, bottom)] = self.part.corners().map(centre);
        let half = CELL / 2;
        Area { left: left - half, top: top - half, right: right + half, bottom: bottom + half }
    }

    /// The room that the coordinates take on the left and at the bottom.
    fn gutter(&self) -> i32 {
        let Area { left, top, right, bottom } = self.cells();
        ((right - left).max(bottom - top) / 20).max(CELL * 2 / 5)
    }

    fn paper(&self) -> Area {
        let Area { left, top, right, bottom } = self.cells();
        let rim = self.gutter() / 3;
        let gutter = if self.style.hide_coordinates { rim } else { self.gutter() };
        Area { left: left - gutter, top: top - rim, right: right + rim, bottom: bottom + gutter }
    }
}

fn centre(point: Point) -> (i32, i32) {
    (i32::from(point.x) * CELL, i32::from(point.y) * CELL)
}

/// How far below its middle a line of capitals or digits stands.
const fn baseline(font_size: i32) -> i32 {
    font_size * 36 / 100
}

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let is_allowed = |&c: &char| c >= ' ' && !matches!(c, '\u{FFFE}' | '\u{FFFF}');
    quick_xml::escape::escape(text.chars().filter(is_allowed).collect::<String>()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::formats::{Hints, read_text};

    fn picture(sgf: &str, style: Style) -> String {
        write(&read_text(sgf, Hints::default()).unwrap()[0].game, &style)
    }

    #[test]
    fn labels_and_the_title_stay_text() {
        let svg = picture("(;GN[</title><script>\u{1}]LB[aa:<b>&\"])", Style::default());
        assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;</title>"));
        assert!(svg.contains(">&lt;b&gt;&amp;&quot;</text>"));
    }

    #[test]
    fn a_crop_hides_what_is_outside_and_borders_only_real_edges() {
        let style = Style { theme: Theme::Book, ..Style::default() };
        let svg = picture("(;SZ[15]VW[aa:cc]AB[bb][hh]LB[ii:Z])", style);
        assert_eq!(svg.matches("<circle").count(), 1);
        assert!(!svg.contains(">Z<"));
        assert!(svg.contains("class=\"edge\" d=\"M0 0V250M0 0H250\""), "{svg}");
    }

    #[test]
    fn numbers_start_where_they_are_told() {
        let numbers = |numbers| {
            let style = Style { numbers, hide_coordinates: true, ..Style::default() };
            picture("(;SZ[9];B[aa];W[bb]MN[1];B[cc])", style).matches("</text>").count()
        };
        let asked = [Numbers::Usual, Numbers::Off, Numbers::From(1), Numbers::From(3)];
        assert_eq!(asked.map(numbers), [2, 0, 3, 1]);
    }

    #[test]
    fn a_hundred_numbered_stones_take_less_than_20_kb() {
        let mut game = Game::new(crate::rules::Ruleset::default());
        for point in game.size().points().filter(|point| point.x % 5 < 4 && point.y % 5 < 3) {
            game.play(point).unwrap();
        }
        assert_eq!(game.move_count(), 108);
        assert!(write(&game, &Style::default()).len() < 20_000);
    }
}
