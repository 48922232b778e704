// What the library's specs do again and again.
import { pasteRecord } from "../study/steps.mjs";

export const WIN = "a1 h8 a2 h9 a3 h10 a4 h11 a5";
export const gameOf = (name) => `(;SZ[15]PB[${name}]PW[Bo];B[hh];W[hg];B[ig])`;

export const counted = (tab, text) => tab.until(() => tab.text(".games-heading .note"), text);
export const names = (tab, text) => tab.until(() => tab.text(".games-words > b"), text);
export const list = (tab, name) => tab.press(name, ".games-places");

/** Pastes a game, and waits for it on the study board. */
export async function studyPasted(tab, text) {
  await pasteRecord(tab, text);
  await tab.address(/study\?game=/);
  await tab.locate("[name=comment]");
}

export function commentIs(tab, wanted) {
  return tab.until(() => tab.query("[name=comment]", "html", ([box]) => box?.value), wanted);
}

export async function writeComment(tab, text) {
  await tab.locate("[name=comment]");
  await tab.page.type("[name=comment]", text);
}

/** Waits until the outbox is empty, and so every edit is in My games. */
export function stored(tab) {
  const entries = () => Object.keys(localStorage).filter((key) => key.includes("outbox")).length;
  return tab.until(() => tab.page.evaluate(entries), 0);
}

/** Gives a file to the Backup dialog, and waits for the outcome. */
export async function restore(tab, text) {
  await tab.menu("My games");
  await tab.press("Backup");
  await tab.locate("dialog button", "Restore a backup");
  const give = (input, text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "backup"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  };
  await tab.page.$eval("dialog input[type=file]", give, text);
  const outcome = await tab.until(() => tab.text(".games-outcome"));
  await tab.press("Close", "dialog");
  return outcome.replace(/\n+/g, " | ");
}
