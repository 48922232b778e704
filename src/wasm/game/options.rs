//! A game's options, checked.

use wasm_bindgen::JsValue;

use crate::board::Size;
use crate::game::Game;
use crate::rules::{Rule, Ruleset, RulesetError};
use crate::wasm::js::{self, Options};

pub(super) fn new_game(options: &JsValue) -> Result<Game, JsValue> {
    let options = Options::new(options)?;
    let default = Ruleset::default();
    let width = side(&options, "width")?.unwrap_or(default.size().width());
    let height = side(&options, "height")?.unwrap_or(default.size().height());
    let rule = rule(&options)?.unwrap_or(default.rule());
    let k = options.get("k")?.unwrap_or(default.k().into());
    let ruleset = Ruleset::new(width, height, byte(&k).unwrap_or(0), rule)
        .map_err(|error| row_length_error(error, &k, width.max(height)))?;
    let swap2 = options.read("swap2", "true or false", JsValue::as_bool)?;
    Ok(if swap2 == Some(true) { Game::with_swap2(ruleset) } else { Game::new(ruleset) })
}

pub(super) fn side(options: &Options, key: &str) -> Result<Option<u8>, JsValue> {
    let Some(value) = options.get(key)? else { return Ok(None) };
    let side = byte(&value).filter(|side| (Size::MIN..=Size::MAX).contains(side));
    side.map(Some)
        .ok_or_else(|| js::option_error("bad-size", key, &value, "a whole number from 3 to 26"))
}

pub(super) fn rule(options: &Options) -> Result<Option<Rule>, JsValue> {
    let Some(value) = options.get("rule")? else { return Ok(None) };
    value.as_string().and_then(|name| Rule::from_name(&name)).map(Some).ok_or_else(|| {
        js::option_error("bad-rule", "rule", &value, "freestyle, standard, renju or caro")
    })
}

fn byte(value: &JsValue) -> Option<u8> {
    js::whole(value)?.try_into().ok()
}

fn row_length_error(error: RulesetError, k: &JsValue, longest: u8) -> JsValue {
    let shown = js::show(k);
    let (code, message, detail) = match error {
        RulesetError::NeedsFive { rule, .. } => {
            let message = format!("{} is played with k = 5, not {shown}", rule.name());
            ("needs-five", message, ("rule", rule.name().into()))
        }
        _ => {
            let message = format!("k cannot be {shown}: on this board it is from 3 to {longest}");
            ("bad-k", message, ("longest", longest.into()))
        }
    };
    js::error(code, &message, &[("option", "k".into()), ("value", shown.as_str().into()), detail])
}
