// Picks puzzles, and puts them in order, for homework or a worksheet.
import { fill, h } from "../../lib/dom";
import { shortHash } from "../../lib/hash";
import { readProgress } from "../../library/puzzle-progress";
import { puzzlesText as t, withMessages } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import type { Host, Params, ScreenHandle } from "../../ui/host";
import { filterOf } from "./address";
import { type AnyPuzzle, isOwn, puzzles, readGame } from "./collection";
import { MOST_HOMEWORK } from "./homework-address";
import { Shelves } from "./shelves";
import { tile } from "./tiles";

/** Stands for a puzzle in the address, which keeps the choice through a reload. */
function keyOf(puzzle: AnyPuzzle): string {
  return isOwn(puzzle) ? shortHash(puzzle.link) : puzzle.id;
}

export function pickerPage(root: HTMLElement, host: Host, params: Params): ScreenHandle {
  const known = new Map([...puzzles, ...readProgress().own].map((one) => [keyOf(one), one]));
  const picked = new Set(params.picks?.split(".").filter((key) => known.has(key)));
  const count = h("p", { role: "status" });
  const buttons = new ButtonRow();

  const markTile = (button: HTMLElement) => {
    const place = [...picked].indexOf(button.dataset.key ?? "") + 1;
    button.ariaPressed = `${place > 0}`;
    button.querySelector("b")?.remove();
    if (place > 0) button.append(h("b", { "aria-hidden": "true" }, `${place}`));
  };
  const changed = () => {
    const { theme, rule } = shelves.filter;
    const picks = [...picked].join(".");
    host.setParams({ view: "pick", ...(theme && { theme, rule }), ...(picks && { picks }) });
    for (const button of root.querySelectorAll<HTMLElement>(".puzzle-tile")) markTile(button);
    renderTray();
  };
  const toggle = (key: string) => {
    if (picked.has(key)) picked.delete(key);
    else if (picked.size < MOST_HOMEWORK) picked.add(key);
    else host.notify(t(host.lang, "tooMany", { count: MOST_HOMEWORK }));
    changed();
  };
  const clear = () => {
    picked.clear();
    changed();
  };
  const handOver = async () => {
    const items = [...picked].flatMap((key) => {
      const puzzle = known.get(key);
      return puzzle ? { save: readGame(puzzle, (game) => game.save()), goal: puzzle.goal } : [];
    });
    const { openHomework } = await withMessages(host.lang, import("../../screens/share/set-dialog"));
    await openHomework(items);
  };
  const renderTray = () => {
    const { lang } = host;
    const disabled = picked.size === 0;
    fill(count, t(lang, disabled ? "pickAbout" : "picked", { count: picked.size }));
    const run = () => handOver().catch((error) => host.complain(error));
    buttons.show([
      { label: t(lang, "clear"), run: clear, disabled },
      { label: t(lang, "resume"), run, disabled, primary: true },
    ]);
  };
  const shelves: Shelves = new Shelves(filterOf(params), new Set(["own", "grade1"]), {
    tile(puzzle) {
      const button = tile(host.lang, puzzle, readProgress(), () => toggle(keyOf(puzzle)));
      button.dataset.key = keyOf(puzzle);
      markTile(button);
      return button;
    },
    filterChanged: changed,
  });

  const update = () => {
    host.setTitle(t(host.lang, "pickTitle"));
    const tray = h("div", { class: "card puzzle-tray" }, count, buttons.element);
    fill(root, h("div", { class: "puzzle-page" }, tray, ...shelves.render(host.lang)));
    renderTray();
  };
  update();
  return { update, dispose() {} };
}
