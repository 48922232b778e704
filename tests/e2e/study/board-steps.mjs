// What the study board's specs do again and again.
import { at, downloaded } from "./steps.mjs";

/** Opens the study board, and types these moves in. */
export async function studying(openSite, moves, options = {}) {
  const tab = await openSite(options);
  await tab.menu("Study");
  await at(tab, "Start");
  if (moves) {
    await typeMoves(tab, moves);
    await at(tab, `Move ${moves.split(" ").length},`);
    await tab.page.keyboard.press("Escape");
  }
  return tab;
}

export async function typeMoves(tab, text) {
  await tab.press("Type moves");
  await tab.page.keyboard.type(`${text}\n`);
}

/** Presses an item of the menu of all tools. */
export async function tool(tab, name) {
  await tab.press("More tools");
  await tab.press(name, "dialog");
}

export function openTab(tab, name) {
  return tab.press(name, ".study-tabs");
}

export async function keys(tab, ...names) {
  for (const name of names) await tab.page.keyboard.press(name);
}

/** Waits for the current line, as in "Start | 1 h8". */
export function line(tab, wanted) {
  const names = (nodes) => nodes.map((node) => node.ariaLabel).join(" | ");
  return tab.until(() => tab.query(".study-tree .node", "html", names), wanted);
}

/** Waits for what a screen reader says at a point. */
export function point(tab, name, wanted) {
  return tab.until(() => tab.describe(name), wanted);
}

export async function exportedAs(tab, format) {
  await tool(tab, "Export");
  await tab.fill({ format });
  const text = await downloaded(tab, "Download");
  await tab.press("Close", "dialog");
  return text;
}
