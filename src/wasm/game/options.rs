//! A game's options, checked.

use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::GameFault;
use crate::board::Size;
use crate::game::Game;
use crate::rules::{Opening, Rule, Ruleset, RulesetError};
use crate::wasm::js::{self, Options};

/// Read field by field, so that an error can name the option and its value.
#[derive(Tsify)]
#[tsify(missing_as_null)]
pub struct GameOptions {
    #[tsify(optional)]
    pub width: Option<u8>,
    #[tsify(optional)]
    pub height: Option<u8>,
    #[tsify(optional)]
    pub k: Option<u8>,
    #[tsify(optional)]
    pub rule: Option<Rule>,
    #[tsify(optional, type = "Opening | null")]
    pub opening: Option<Opening>,
}

pub(super) fn new_game(options: &JsValue) -> Result<Game, JsValue> {
    let options = Options::new(options)?;
    let default = Ruleset::default();
    let width = side(&options, "width")?.unwrap_or(default.size().width());
    let height = side(&options, "height")?.unwrap_or(default.size().height());
    let rule = rule(&options)?.unwrap_or(default.rule());
    let k = options.get("k")?.unwrap_or(default.k().into());
    let ruleset = Ruleset::new(width, height, js::byte(&k).unwrap_or(0), rule)
        .map_err(|error| row_length_error(error, &k, width.max(height)))?;
    Ok(Game::with_opening(ruleset, opening(&options, width.min(height))?))
}

pub(super) fn side(options: &Options, key: &str) -> Result<Option<u8>, JsValue> {
    let Some(value) = options.get(key)? else { return Ok(None) };
    let side = js::byte(&value).filter(|side| (Size::MIN..=Size::MAX).contains(side));
    side.map(Some).ok_or_else(|| {
        let fault = GameFault::BadSize { option: key.into(), value: js::show(&value) };
        fault.thrown(&js::must_be(key, &value, "a whole number from 3 to 26"))
    })
}

pub(super) fn rule(options: &Options) -> Result<Option<Rule>, JsValue> {
    let Some(value) = options.get("rule")? else { return Ok(None) };
    value.as_string().and_then(|name| Rule::from_name(&name)).map(Some).ok_or_else(|| {
        let fault = GameFault::BadRule { option: "rule".into(), value: js::show(&value) };
        fault.thrown(&js::must_be("rule", &value, &js::one_of(&Rule::ALL.map(Rule::name))))
    })
}

fn opening(options: &Options, shortest_side: u8) -> Result<Option<Opening>, JsValue> {
    let names = js::one_of(&Opening::ALL.map(Opening::name));
    match options.read("opening", &names, |name| Opening::from_name(&name.as_string()?))? {
        Some(opening) if shortest_side < opening.least_side() => {
            let least = opening.least_side();
            let message = format!("{} needs a board of at least {least}x{least}", opening.name());
            Err(GameFault::NeedsRoom { opening, least }.thrown(&message))
        }
        opening => Ok(opening),
    }
}

fn row_length_error(error: RulesetError, k: &JsValue, longest: u8) -> JsValue {
    let (option, value) = ("k".into(), js::show(k));
    if let RulesetError::NeedsFive { rule, .. } = error {
        let message = format!("{} is played with k = 5, not {value}", rule.name());
        return GameFault::NeedsFive { option, value, rule }.thrown(&message);
    }
    let message = format!("k cannot be {value}: on this board it is from 3 to {longest}");
    GameFault::BadK { option, value, longest }.thrown(&message)
}
