//! Random games, written by this file in each format and spelling, read back as the same game.

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Point;
use wuziqi::game::{Game, Notes};
use wuziqi::record::formats::{self, Hints};
use wuziqi::rules::Rule;

use super::{read, warnings};
use crate::support::{legal_points, square};

/// A move as the formats count it.
#[derive(Clone, Copy)]
struct Move {
    /// From 1.
    number: usize,
    x: i32,
    y: i32,
    letter: char,
    row: i32,
}

impl Move {
    fn name(self) -> String {
        format!("{}{}", self.letter, self.row)
    }

    fn capital(self) -> String {
        self.name().to_uppercase()
    }

    fn side<T>(self, black: T, white: T) -> T {
        if self.number % 2 == 1 { black } else { white }
    }
}

/// What stands before the moves, each move, what parts two, and what follows. `#` is their number.
type Spelling = (&'static str, fn(Move) -> String, &'static str, &'static str);

const SPELLINGS: [Spelling; 43] = [
    ("", Move::name, " ", ""),
    ("`", Move::name, "", "`"),
    ("putpos ", Move::name, "", ""),
    ("", Move::capital, "_", ""),
    ("", Move::name, "-", ""),
    ("", Move::name, " -> ", ""),
    ("My game was: ", Move::capital, "、", " (a hard one)"),
    ("[\"", Move::name, "\", \"", "\"]"),
    ("", |it| format!("{}{}", it.row, it.letter), " ", ""),
    ("", |it| format!("{}{}", it.row, it.letter.to_uppercase()), "", ""),
    ("", |it| format!("{}.{}{}", it.number, it.row, it.letter), " ", ""),
    ("", |it| format!("{}-{}", it.letter.to_uppercase(), it.row), " ", ""),
    ("", |it| format!("{} {}", it.letter, it.row), ", ", ""),
    ("", |it| format!("({},{})", it.letter.to_uppercase(), it.row), " ", ""),
    ("", |it| format!("{}{}", it.name(), ["!", "?", "!!", "?!", ""][it.x as usize % 5]), " ", ""),
    ("", |it| it.capital().replace('H', "Н").replace('K', "К").replace('E', "Е"), " ", ""),
    ("", |it| format!("{}{} {}", it.side('黒', '白'), it.number, it.capital()), " ", ""),
    ("", |it| format!("{}. {} {}", it.number, it.side('B', 'W'), it.capital()), "\n", ""),
    ("", |it| format!("{}{}", it.side('●', '○'), it.capital()), " ", ""),
    ("", |it| format!("{}. {} {}:{:02}", it.number, it.name(), it.x, it.y), "\n", ""),
    ("", |it| it.side(format!("{}. {}", it.number / 2 + 1, it.name()), it.name()), " ", " *"),
    ("Piskvorky 15x15, 0:0, 0\n", |it| format!("{},{},9", it.x + 1, it.y + 1), "\r\n", ""),
    ("15\n15\n#\n", |it| format!("{} {}", it.y, it.x), "\n", "\n"),
    ("BOARD\n", |it| format!("{},{},{}", it.x, it.y, it.side(1, 2)), "\n", "\nDONE"),
    ("", |it| format!("{},{}", it.x - 7, it.y - 7), ", ", ""),
    ("Cup=[Ann,Bo,=,", |it| format!("{:X}{:X}", it.x + 1, it.row), "", ",,,]"),
    (
        "{[C5][Ann][Bo][][][];",
        |it| format!("{}({},{})", it.side('B', 'W'), it.letter.to_uppercase(), it.row),
        ";",
        "}",
    ),
    (
        "<database><games><game id=\"1\"><move>",
        Move::name,
        " ",
        "</move></game></games></database>",
    ),
    ("https://www.gomocalc.com/#/", Move::name, "", ""),
    ("https://renju-note.com/#g:", Move::capital, "", ",c:1"),
    ("https://lfz084.github.io/renju/#", Move::capital, "", "&&&15&0"),
    ("https://renjuportal.com/board?mvs=", |it| format!("{:x}{:x}", it.x, it.y), "", ""),
    ("", Move::capital, "", "\n{}{}"),
    ("https://www.playok.com/p/?g=gm+", Move::name, "", "#3"),
    ("https://example.org/board?moves=", Move::name, ",", "&x=1"),
    ("http://ku10.com/board.html#", |it| format!("{:x}{:x}", it.x + 1, it.row), "", ""),
    ("", |it| format!("{} {}", it.name(), it.side("Black", "White")), "\n", ""),
    ("", |it| format!("{}: {}", it.side('A', 'B'), it.name()), "\n", ""),
    ("", |it| format!("Player {}: {}", it.side(1, 2), it.name()), "\n", ""),
    ("", |it| format!("{}. {} {}", it.number, it.side("Ann", "Timur"), it.name()), " ", ""),
    ("Opening: D4\n", Move::name, "\n", ""),
    (
        "No;Point;Player\n",
        |it| format!("{};{};{}", it.number, it.name(), it.side("P1", "P2")),
        "\n",
        "",
    ),
    ("Column,Row\n", |it| format!("{},{}", it.letter, it.row), "\n", ""),
];

/// Renju from h8 and h9, which is legal under every rule that a format may assume.
fn random_line(rng: &mut Rng) -> Game {
    let mut game = Game::new(square(15, 5, Rule::Renju));
    game.play(Point::new(7, 7)).unwrap();
    game.play(Point::new(7, 6)).unwrap();
    for _ in 0..rng.usize(1..50) {
        _ = game.play(Point::new(rng.u8(..15), rng.u8(..15)));
    }
    game
}

#[wasm_bindgen_test(unsupported = test)]
fn every_spelling_of_a_random_game_reads_back() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..60 {
        let game = random_line(&mut rng);
        let points = game.moves().filter_map(|step| step.point());
        let moves: Vec<_> = (1..)
            .zip(points)
            .map(|(number, Point { x, y })| {
                let letter = char::from(b'a' + x);
                Move { number, x: x.into(), y: y.into(), letter, row: 15 - i32::from(y) }
            })
            .collect();
        let texts = SPELLINGS.map(|(before, spell, between, after)| {
            let before = before.replace("#\n", &format!("{}\n", moves.len()));
            let spelled: Vec<_> = moves.iter().copied().map(spell).collect();
            (before + &spelled.join(between) + after).into_bytes()
        });
        let cells = moves.iter().map(|it| (15 * it.y + it.x) as u8);
        let pos = [moves.len() as u8].into_iter().chain(cells).collect();
        for file in texts.into_iter().chain([pos]) {
            let shown = String::from_utf8_lossy(&file);
            let records = formats::read(&file, Hints::default()).expect(&shown);
            let found: Vec<_> =
                records.iter().map(|it| (it.game.move_list(), warnings(it))).collect();
            assert_eq!(found, [(game.move_list(), vec![])], "{shown}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_random_tree_survives_renlib_with_its_comments_labels_and_marks() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..40 {
        let mut game = Game::new(square(15, 5, Rule::Renju));
        for _ in 0..rng.usize(..60) {
            let (node, point) = (game.node(), rng.choice(legal_points(&game)));
            let letters = point.map(Point::letters).unwrap_or_default();
            let next = game.tree().first_child(node).and_then(|id| game.tree().step(id).point());
            match rng.u8(..9) {
                0 | 1 => game.seek(rng.usize(..=game.depth())),
                2 => game.set_property(
                    node,
                    Notes::COMMENT,
                    ["活三", "Title\nЦентр\nx"][rng.usize(..2)],
                ),
                3 => game.set_property(
                    node,
                    "LB",
                    &point.map_or(letters, |it| next.unwrap_or(it).letters() + ":a1"),
                ),
                4 => game.set_property(node, "MA", &letters),
                5 => _ = game.pass(),
                _ => _ = point.map(|point| game.play(point)),
            }
        }
        let outline = |game: &Game| {
            let tree = game.tree();
            let node = |id| {
                let notes = ["C", "LB", "MA"].map(|key| tree.notes(id).get(key).map(str::to_owned));
                (tree.step(id), tree.children(id).count(), notes)
            };
            tree.preorder().map(node).collect::<Vec<_>>()
        };
        let again = read(formats::write_library(&game).unwrap());
        assert_eq!((outline(&again.game), warnings(&again)), (outline(&game), vec![]));
    }
}
