// The New board dialog: an empty board with the size, rule and opening rule of a score sheet.
import { h, setText } from "../../lib/dom";
import { NEW_ID, randomId } from "../../library/revision";
import { dialogsText, errorsText, studyText as t } from "../../locales/text";
import { lists } from "../../play/lists";
import { field, openDialog, select } from "../../ui/dialog";
import { explain, ruleName } from "../../ui/errors";
import type { Host } from "../../ui/host";
import type { Summary } from "../../wasm/full";
import { Game, type Opening, type Rule } from "../../wasm/play";
import { rulesFor } from "../games/choices";

const LARGEST = 26;

/** It has an id of its own, so that it is never taken for a kept game that began the same way. */
export function openEmptyBoard(host: Host, save: string): Promise<void> {
  return host.open("study", { save, params: { game: NEW_ID + randomId() } });
}

/** It starts from the rules of the game on the board. */
export function openNewBoard(host: Host, { width, height, k, ...now }: Summary) {
  const { lang } = host;
  const sides = Array.from({ length: LARGEST - k + 1 }, (_, index) => k + index);
  const sizes = new Set([...sides.map((side) => `${side}×${side}`), `${width}×${height}`]);
  const size = select(
    "size",
    [...sizes].map((each) => [each, each]),
    `${width}×${height}`,
  );
  const rule = select(
    "rule",
    rulesFor(k).map((each) => [each, ruleName(lang, each)]),
    now.rule,
  );
  const openings = lists().openings.map((each) => [each, errorsText(lang, each)] as const);
  const none = ["", dialogsText(lang, "noOpening")] as const;
  const opening = select("opening", [none, ...openings], now.opening ?? "");
  const problem = h("p", { class: "note bad", role: "alert" });

  const onsubmit = (event: Event) => {
    event.preventDefault();
    const [width, height] = size.value.split("×").map(Number);
    const rules = { rule: rule.value as Rule, opening: (opening.value as Opening) || null };
    try {
      const game = new Game({ width, height, k, ...rules });
      const save = game.save();
      game.free();
      openEmptyBoard(host, save);
    } catch (error) {
      setText(problem, explain(lang, error));
    }
  };
  const form = h(
    "form",
    { onsubmit },
    h("div", { class: "fields" }, field(t(lang, "size"), size), field(t(lang, "rule"), rule)),
    field(dialogsText(lang, "opening"), opening),
    problem,
    h("div", { class: "actions" }, h("button", { class: "primary" }, t(lang, "start"))),
  );
  openDialog(lang, t(lang, "newBoard"), form);
}
