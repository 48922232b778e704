//! What only JavaScript can get wrong, and the shapes that it is handed.

use js_sys::{JSON, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::wasm::Game;

pub fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

pub fn to_js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

/// Anything at all, where the declarations ask for a certain type.
pub fn typed<T: tsify::Tsify>(value: JsValue) -> tsify::Ts<T> {
    tsify::Ts::new_unchecked(value)
}

fn click(game: &mut Game, x: &JsValue, y: &JsValue) -> JsValue {
    game.click(typed(x.clone()), typed(y.clone())).into()
}

fn from_js(value: &JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(value).unwrap())).unwrap()
}

/// The fields of a thrown `Error`.
fn thrown<T>(result: Result<T, JsValue>) -> Value {
    let error = result.err().expect("it should throw");
    assert!(error.is_instance_of::<js_sys::Error>());
    from_js(&error)
}

#[wasm_bindgen_test]
fn a_coordinate_that_is_not_a_whole_number_on_the_board_plays_nothing() {
    let mut game = Game::new(None).unwrap();
    let numbers =
        [f64::NAN, 1.5, -1.0, 15.0, 256.0, 4_294_967_296.0, f64::INFINITY].map(JsValue::from);
    for bad in
        numbers.into_iter().chain([JsValue::NULL, JsValue::UNDEFINED, "3".into(), true.into()])
    {
        assert_eq!(click(&mut game, &bad, &0.into()), "off-board");
        assert_eq!(click(&mut game, &0.into(), &bad), "off-board");
    }
    assert_eq!(
        from_js(&game.status().into()),
        json!({"turn": "black", "result": null, "line": [], "moves": 0})
    );
    assert_eq!(game.cells(), [0; 225]);
}

#[wasm_bindgen_test]
fn each_impossible_board_has_its_own_code() {
    for (options, code, value) in [
        (json!({"width": 2}), "bad-size", "2"),
        (json!({"height": 271}), "bad-size", "271"),
        (json!({"width": 7.5}), "bad-size", "7.5"),
        (json!({"width": "15"}), "bad-size", "\"15\""),
        (json!({"k": 16}), "bad-k", "16"),
        (json!({"k": -251}), "bad-k", "-251"),
        (json!({"width": 3, "height": 4}), "bad-k", "5"),
        (json!({"rule": "go"}), "bad-rule", "\"go\""),
        (json!({"rule": "renju", "k": 4}), "needs-five", "4"),
        (json!(15), "bad-option", "15"),
    ] {
        let error = thrown(Game::new(Some(typed(to_js(options)))));
        assert_eq!((&error["code"], &error["value"]), (&json!(code), &json!(value)));
    }
}

#[wasm_bindgen_test]
fn a_bad_move_list_is_named_and_changes_nothing() {
    let mut game = Game::new(None).unwrap();
    game.set_moves("a1", None).unwrap();
    let expected = json!({"code": "bad-move", "number": 2, "move": "h8", "reason": "occupied"});
    assert_eq!(thrown(game.set_moves("h8 h8", None)), expected);
    assert_eq!(game.moves(), "a1");
}

#[wasm_bindgen_test]
fn saves_and_links_cross_the_boundary() {
    let mut game = Game::new(Some(typed(to_js(json!({"opening": "swap2"}))))).unwrap();
    for x in 0..3 {
        click(&mut game, &x.into(), &0.into());
    }
    assert_eq!(click(&mut game, &5.into(), &5.into()), "must-choose");
    assert_eq!(Game::load(&game.save().into()).unwrap().moves(), game.moves());
    assert_eq!(game.choose(typed("black".into())).js_value(), "played");
    let linked = Game::from_link(&game.link()).unwrap();
    assert_eq!(from_js(&linked.details().into())["black"], "second");
    assert_eq!(
        thrown(Game::load(&JsValue::NULL.unchecked_into())),
        json!({"code": "damaged-save"})
    );
    assert_eq!(thrown(Game::from_link("g3.x")), json!({"code": "newer-link", "version": 3}));
}

#[wasm_bindgen_test]
fn records_are_read_from_text_buffers_and_views() {
    let bytes = js_sys::Uint8Array::from(&b"a1 h8 i9 h8"[..]);
    let read = |record: &JsValue| Game::read(typed(record.clone()), None);
    assert_eq!(read(&bytes.buffer()).unwrap()[0].moves(), "a1 h8 i9");
    assert_eq!(read(&bytes.subarray(3, 8)).unwrap()[0].moves(), "h8 i9");
    let game = &read(&"h8 h8".into()).unwrap()[0];
    let report = from_js(&game.report().unwrap().into());
    assert_eq!(
        (&report["assumed"], &report["warnings"][0]["number"]),
        (&json!(["size", "rule"]), &json!(2))
    );
    assert_eq!(thrown(game.write(typed("pdf".into())))["code"], "bad-format");
    assert_eq!(thrown(read(&7.into()))["code"], "bad-option");
    assert_eq!(
        thrown(read(&"hello".into())),
        json!({"code": "unknown-format", "detail": "unknown-format", "value": "hello"})
    );
}
