//! What players and programs call the rules and the results.

use super::{head, plain_line};
use crate::board::Stone;
use crate::game::Decision;
use crate::rules::{Opening, Rule};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Rules {
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
}

/// Each list is searched in order. A name matches the start of a word.
const RENJU_OPENINGS: [(Opening, &[&str]); 4] = [
    (Opening::Taraguchi10, &["taraguchi", "塔拉", "タラグチ", "타라구치", "тарагучи"]),
    (
        Opening::Soosyrv8,
        &["soosyrv", "soosõrv", "soosorv", "索索夫", "ソーソロフ", "соосырв", "소시로프"],
    ),
    (Opening::Yamaguchi, &["yamaguchi", "yamaguti", "山口", "題数指定", "야마구치", "ямагучи"]),
    (Opening::Rif, &["rif ", "五手两打", "五手兩打", "риф "]),
];
const OTHER_OPENINGS: [(Opening, &[&str]); 5] = [
    (Opening::Swap2, &["swap 2 "]),
    (Opening::SwapFirst, &["swap first", "swap 1 ", "swap after", "一手交换", "一手交換"]),
    (Opening::Swap, &["swap "]),
    (Opening::LongPro, &["long pro ", "longpro "]),
    (Opening::Pro, &["pro "]),
];
const FREESTYLE: &[&str] = &["freestyle", "free style", "无禁", "無禁", "自由"];
const RENJU: &[&str] = &["renju", "连珠", "連珠", "有禁", "рэндзю", "рендзю", "렌주"];
const RULES: [(Rule, &[&str]); 9] = [
    (Rule::Freestyle, &["无禁", "無禁"]),
    (Rule::Renju, RENJU),
    (Rule::Omok, &["omok ", "일반룰", "일반 룰"]),
    (Rule::CaroOverline, &["caro overline", "caro with overline", "carooverline"]),
    (Rule::Caro, &["caro"]),
    (Rule::Freestyle, FREESTYLE),
    (Rule::Renju, &["tarannikov", "sakata", "jonsson"]),
    (Rule::Standard, &["standard", "exactly five", "exact 5 ", "标准", "標準"]),
    (Rule::Freestyle, &["free"]),
];

/// Chinese, Japanese and Korean words need no space around them.
fn is_spaced(name: &str) -> bool {
    name.chars().all(|c| c < '\u{2E80}')
}

/// Text as lower-case words and numbers, each between spaces.
pub(super) struct Words(String);

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = String::from(" ");
        let mut in_number = false;
        for c in plain_line(head(text, 1000)).chars().flat_map(char::to_lowercase) {
            let is_break = !c.is_alphanumeric() || c.is_numeric() != in_number;
            if is_break && !words.ends_with(' ') {
                words.push(' ');
            }
            words.extend(c.is_alphanumeric().then_some(c));
            in_number = c.is_numeric();
        }
        Self(words + " ")
    }

    pub fn say(&self, names: &[&str]) -> bool {
        self.find(names).is_some()
    }

    fn find(&self, names: &[&str]) -> Option<usize> {
        let place = |name: &&str| {
            let mut places = self.0.match_indices(*name).map(|(at, _)| at);
            places.find(|&at| !is_spaced(name) || self.0[..at].ends_with(' '))
        };
        names.iter().filter_map(place).min()
    }

    fn first_of<T: Copy>(&self, table: &[(T, &[&str])]) -> Option<T> {
        table.iter().find(|(_, names)| self.say(names)).map(|&(value, _)| value)
    }
}

/// What a field for the rule names, in words or as a Gomocup number.
pub(super) fn rules(value: &str) -> Rules {
    if let Ok(number) = plain_line(head(value, 100)).parse() {
        return Rules { rule: Rule::from_gomocup_number(number), opening: None };
    }
    let words = Words::of(value);
    let of_renju = words.first_of(&RENJU_OPENINGS);
    let rule = match words.first_of(&RULES) {
        // "Standard RIF" is Renju, where "Freestyle, Taraguchi" is not.
        None | Some(Rule::Standard) if of_renju.is_some() => Some(Rule::Renju),
        rule => rule,
    };
    Rules { rule, opening: of_renju.or(words.first_of(&OTHER_OPENINGS)) }
}

/// What a title or a remark says of the rule. Yamaguchi and Caro are people too, so most names
/// count only beside the word "rule".
pub(super) fn rules_in_prose(text: &str) -> Rules {
    let words = Words::of(text);
    if words.say(&["rule", "variant", "规则", "規則", "ルール", "правил", "룰"]) {
        return rules(text);
    }
    let rule = words.first_of(&[(Rule::Freestyle, FREESTYLE), (Rule::Renju, RENJU)]);
    Rules { rule, opening: None }
}

pub(super) const BLACK: &[&str] = &[
    "black ",
    "黑",
    "黒",
    "흑",
    "чёрны",
    "черны",
    "negr",
    "đen ",
    "schwarz ",
    "noir",
    "černý ",
    "czarn",
    "svart ",
];
pub(super) const WHITE: &[&str] =
    &["white ", "白", "백", "белы", "blanc", "trắng ", "weiß ", "weiss ", "bílý ", "biał", "vit "];

/// The colour that is named first.
fn colour(words: &Words) -> Option<Stone> {
    let places = [(Stone::Black, BLACK), (Stone::White, WHITE)]
        .map(|(stone, names)| Some((words.find(names)?, stone)));
    places.into_iter().flatten().min_by_key(|&(at, _)| at).map(|(_, stone)| stone)
}

/// The colour that a heading such as "White (Ann)" names.
pub(super) fn colour_in(text: &str) -> Option<Stone> {
    colour(&Words::of(text))
}

/// The colour that a key such as "X is White" or "Black: O" gives to the letter X.
pub(super) fn colour_of_x(text: &str) -> Option<Stone> {
    let words = Words::of(text);
    let words: Vec<_> = words.0.split_whitespace().filter(|&word| word != "is").collect();
    let key = |letter: &str, name: &str| match letter {
        "x" => colour_in(name),
        "o" => colour_in(name).map(Stone::other),
        _ => None,
    };
    words.windows(2).find_map(|two| key(two[0], two[1]).or_else(|| key(two[1], two[0])))
}

/// Whether a title above this many moves has White make the first.
pub(super) fn says_white_starts(title: &str, moves: usize) -> bool {
    let starts: &[&str] = &[
        "white start",
        "white beg",
        "white first",
        "white moves first",
        "white moved first",
        "white plays first",
        "white played first",
        "白先",
        "백선",
    ];
    // After an odd number of moves, "White to play" is true of the last position.
    !title.is_empty()
        && (Words::of(title).say(starts)
            || (turn(title) == Some(Stone::White) && moves.is_multiple_of(2)))
}

/// Who is to move, in a heading such as "White to play" or 黑先勝.
pub(super) fn turn(text: &str) -> Option<Stone> {
    let black: &[&str] =
        &["black to ", "black moves", "黑先", "黒先", "黒番", "흑선", "ход чёрных"];
    let white: &[&str] = &["white to ", "white moves", "白先", "白番", "백선", "ход белых"];
    Words::of(text).first_of(&[(Stone::Black, black), (Stone::White, white)])
}

/// What a word of a result says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Side(Stone),
    Wins,
    Loses,
    Resigns,
    OnTime,
    Draw,
    Filler,
}

#[rustfmt::skip]
const TERMS: [(Term, &[&str]); 8] = [
    (Term::Side(Stone::Black), BLACK),
    (Term::Side(Stone::White), WHITE),
    (Term::Wins, &["win ", "wins ", "won ", "winner ", "胜", "勝", "승", "выигра", "побед"]),
    (Term::Loses, &["lost ", "loses ", "负", "負", "패", "проигра"]),
    (Term::Resigns, &["resign", "认输", "認輸", "投了", "기권", "сдал"]),
    (Term::OnTime, &["on time ", "timeout ", "out of time ", "超时", "超時", "時間切れ"]),
    (Term::Draw, &["draw ", "drawn ", "和棋", "和局", "満局", "무승부", "ничья"]),
    (Term::Filler, &[
        "a ", "the ", "is ", "has ", "s ", "and ", "by ", "for ", "ran ", "game ", "result ",
        "after ", "at ", "move ", "moves ", "agree", "foul ", "forfeit ", "five ", "in a row ",
        "方", "棋", "子", "番", "获", "獲", "利", "禁手", "中盘", "の", "ち", "け", "리", "불계",
    ]),
];

/// The terms of a text, unless it has any other word. A stem stands for the rest of its word.
fn terms(text: &str) -> Option<Vec<Term>> {
    let words = Words::of(text);
    let is_gap = |c: char| c == ' ' || c.is_ascii_digit();
    let mut rest = words.0.trim_start_matches(is_gap);
    let mut found = Vec::new();
    while !rest.is_empty() {
        let names = TERMS.iter().flat_map(|&(term, names)| names.iter().map(move |it| (term, it)));
        let (term, name) =
            names.filter(|(_, name)| rest.starts_with(**name)).max_by_key(|(_, it)| it.len())?;
        let length = if is_spaced(name) { name.len().max(rest.find(' ')?) } else { name.len() };
        rest = rest[length..].trim_start_matches(is_gap);
        found.extend((term != Term::Filler).then_some(term));
    }
    Some(found)
}

/// SGF's `RE` for a text such as "White resigned" that says nothing else. A bare "resigns" is said
/// of the `mover`, if that is known.
pub(super) fn result(text: &str, mover: Option<Stone>) -> Option<String> {
    let terms = terms(text).filter(|_| !text.contains(['?', '？']))?;
    let side = |term: &Term| if let Term::Side(stone) = *term { Some(stone) } else { None };
    let winner_by = |clause: &[Term]| {
        let stone = clause.iter().find_map(side)?;
        let says = |term| clause.contains(&term);
        let has_lost = says(Term::Loses) || says(Term::Resigns) || says(Term::OnTime);
        if says(Term::Wins) { Some(stone) } else { has_lost.then(|| stone.other()) }
    };
    let second_side = (0..terms.len()).filter(|&at| side(&terms[at]).is_some()).nth(1);
    let winner = match (&terms[..], second_side) {
        ([Term::Draw], _) => return Some("0".into()),
        ([Term::Resigns], _) => mover?.other(),
        (_, None) => winner_by(&terms)?,
        (_, Some(at)) => {
            winner_by(&terms[..at]).filter(|&it| Some(it) == winner_by(&terms[at..]))?
        }
    };
    let reasons = [(Term::Resigns, "R"), (Term::OnTime, "T")];
    let reason = reasons.iter().find(|(term, _)| terms.contains(term)).map_or("", |it| it.1);
    Some(format!("{}+{reason}", letter(winner)))
}

/// The ending that an `RE` value names, for a game that did not end on the board.
pub(super) fn decision(result: &str) -> Option<Decision> {
    let result = plain_line(head(result, 100));
    let (winner, reason) = match result.split_once('+') {
        Some(("b", reason)) => (Stone::Black, reason.trim()),
        Some(("w", reason)) => (Stone::White, reason.trim()),
        _ => return matches!(result.as_str(), "0" | "draw").then_some(Decision::DrawAgreed),
    };
    match reason {
        "r" | "resign" | "resignation" => Some(Decision::Resigned(winner.other())),
        "t" | "time" => Some(Decision::OutOfTime(winner.other())),
        _ => None,
    }
}

pub(super) const fn letter(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}
