import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileNameOf } from "../../www/lib/dom";
import { isSlip } from "../../www/lib/double-tap";
import { format, pickLang } from "../../www/lib/i18n";
import { clockText, isLow } from "../../www/screens/play/clock";
import { explainChoices, sessionOf } from "../../www/screens/play/dialogs/choices";
import { addressIn } from "../../www/site/history";
import { explain } from "../../www/ui/errors";
import { fragmentOf } from "../../www/ui/navigation";
import "./support.mjs";

test("the first language that is spoken is picked", () => {
  const picks = {
    "fr ja-JP": "ja",
    "ko-KR en": "ko",
    RU: "ru",
    "es-419": "es",
    "vi-VN": "vi",
    "zh-HK": "zh-Hant",
    "zh-Hans-TW": "zh-Hans",
    "kok est": "en",
  };
  for (const [tags, lang] of Object.entries(picks)) assert.equal(pickLang(tags.split(" ")), lang);
});

test("plurals follow each language's own rules", () => {
  const forms = (lang, message, counts) =>
    counts.map((count) => format(lang, message, { count })).join(" ");
  assert.equal(
    forms("ru", "{count|ход|хода|ходов}", [1, 2, 5, 11, 21, 22]),
    "ход хода ходов ходов ход хода",
  );
  assert.equal(forms("es", "{count|jugada|jugadas}", [0, 1, 1e6]), "jugadas jugada jugadas");
  assert.equal(forms("ja", "{count}手", [1, 2]), "1手 2手");
});

test("an error's own English words and addresses never reach the screen", (context) => {
  context.mock.method(console, "warn", () => {});
  const error = new TypeError("Failed to fetch http://localhost/site.js");
  for (const thrown of [error, Object.assign(new Error("odd"), { code: "unheard-of" }), null]) {
    assert.match(explain("en", thrown), /^Something went wrong\./);
  }
});

test("an address is read back as it was written, and anything else is a link", () => {
  const place = { screen: "study", params: { game: "a&b=c #d" } };
  assert.deepEqual(addressIn(fragmentOf(place)), place);
  for (const fragment of ["", "#", "#/", "#/nowhere?x=1"])
    assert.deepEqual(addressIn(fragment), { screen: undefined, params: {} });
  assert.equal(addressIn("#study"), undefined);
});

test("a second tap is a slip only if it is soon, near, and on something new or spent", () => {
  const first = { x: 0, y: 0, time: 0, control: "Start", target: 1 };
  const second = { ...first, time: 200, control: "board", target: 2 };
  assert.equal(isSlip(first, second), true);
  for (const change of [{ time: 600 }, { x: 60 }, { control: "Start" }])
    assert.equal(isSlip(first, { ...second, ...change }), false);
  assert.equal(isSlip({ ...first, spent: true }, { ...first, time: 200 }), true);
});

test("a clock shows 0:00 only when it has run out, and is low near its end", () => {
  assert.deepEqual([0, 1, 59_001, 600_000].map(clockText), ["0:00", "0:01", "1:00", "10:00"]);
  const perMove = { control: { kind: "per-move", moveMs: 10_000 } };
  const long = { control: { kind: "increment", baseMs: 600_000 } };
  assert.deepEqual(
    [isLow(2001, perMove), isLow(2000, perMove), isLow(30_001, long), isLow(30_000, long)],
    [false, true, false, true],
  );
});

test("New game starts the clock that was chosen, and names a figure out of range", async () => {
  const first = { opponent: "human", preset: "renju", firstName: " Ann ", secondName: "" };
  const chosen = { ...first, clock: "increment", minutes: "5", increment: "3" };
  const { clock, names } = (await sessionOf(chosen)).terms();
  assert.deepEqual(clock, { kind: "increment", baseMs: 300_000, incrementMs: 3000 });
  assert.deepEqual(names, ["Ann", ""]);
  assert.equal(
    (await sessionOf({ ...chosen, opponent: "link", you: "first" })).terms().clock,
    null,
  );
  const refusal = (changes) => sessionOf({ ...chosen, ...changes }).catch(explainChoices);
  assert.match(await refusal({ clock: "per-move", seconds: "" }), /a move must be from 3 to 600/);
  for (const minutes of ["0", "-1", "181", "1e9"]) {
    assert.match(await refusal({ minutes }), /from 0.25 to 180 minutes/);
  }
});

test("a file is named by a title's words, with their marks and nothing invisible", () => {
  const titles = ["Ann – Bo, 2024", "पाँच", "❤️", "❤️ Kagetsu"];
  assert.deepEqual(titles.map(fileNameOf), ["Ann-Bo-2024", "पाँच", "wuziqi", "Kagetsu"]);
});
