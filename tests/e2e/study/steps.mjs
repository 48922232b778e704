// What the study specs do again and again.

/** Two games' worth of everything: names, variations, a comment and a label. */
export const TREE = `(;GM[4]SZ[15]RU[Standard]PB[Ann <b>]PW[Bo]DT[2024-05-01]RE[W+R]
;B[hh];W[ig]C[<img src=x onerror=alert(1)> 活三]LB[gg:A](;B[jf];W[ih])(;B[gg];W[ff]))`;

export const at = (tab, text) => tab.sees(text, ".study-status");

export async function pasteRecord(tab, text) {
  await tab.menu("Open a record");
  await tab.locate("textarea[name=record]");
  await tab.page.$eval(
    "textarea[name=record]",
    (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
    text,
  );
  await tab.press("Open");
}

/** Gives a file to the screen's file button, or drops it on the page. `make` runs in the page. */
export async function giveFile(tab, how, make, ...args) {
  if (how === "button") await tab.page.waitForSelector("input[type=file]");
  const give = (how, parts) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(parts, "record.dat"));
    const input = document.querySelector("input[type=file]");
    if (how === "button") input.files = transfer.files;
    const event = new Event(how === "button" ? "change" : how, { bubbles: true, cancelable: true });
    Object.assign(event, { dataTransfer: transfer, clipboardData: transfer });
    (how === "button" ? input : document.body).dispatchEvent(event);
  };
  await tab.page.evaluate(`(${give})("${how}", (${make})(...${JSON.stringify(args)}))`);
}

/** Presses a button that saves a file, and gives the file's text. */
export async function downloaded(tab, button) {
  await tab.page.evaluate(() => {
    globalThis.saved = undefined;
    HTMLAnchorElement.prototype.click = function () {
      fetch(this.href).then(async (file) =>
        Object.assign(globalThis, { saved: await file.text() }),
      );
    };
  });
  await tab.press(button);
  return tab.until(() => tab.page.evaluate(() => globalThis.saved));
}

export function back(tab) {
  return tab.page.click("header .back");
}
