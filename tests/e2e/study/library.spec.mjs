import { assert, inBrowsers } from "../harness/index.mjs";
import { at, downloaded, giveFile, pasteRecord, TREE } from "./steps.mjs";

const counted = (tab, text) => tab.sees(new RegExp(`^${text}$`, "m"), "[role=status].note");

inBrowsers(
  "finished and opened games are kept, deleted, exported and imported",
  async ({ openSite, newProfile }) => {
    const tab = await openSite();
    await tab.newGame({ opponent: "human" });
    await tab.click("a1 h8 a2 h9 a3 h10 a4 h11 a5");
    await pasteRecord(tab, TREE);
    await at(tab, "Move 4");
    await tab.menu("My games");
    await counted(tab, "2 games");
    const listed = await tab.text(".game-list");
    assert.match(listed, /Standard 15×15 · White won · 4 moves · 2024-05-01/);
    assert.match(listed, /Freestyle 15×15 · Black won · 9 moves · \d{4}-\d\d-\d\d/);
    await tab.checkAccessibility();
    await tab.press("Delete Ann <b> – Bo");
    await counted(tab, "1 game");
    await tab.press("Undo");
    await counted(tab, "2 games");
    const file = await downloaded(tab, "Export all");

    // In another browser it gives the same list. In this one it adds nothing.
    for (const other of [await openSite({ profile: await newProfile() }), tab]) {
      await other.page.bringToFront();
      await other.menu("My games");
      await other.sees("Import");
      await giveFile(other, "button", (text) => [text], file);
      await other.sees("record.dat");
      await other.menu("My games");
      await other.sees("Export all");
      assert.equal(await other.text(".game-list"), listed);
    }
  },
);

inBrowsers("five thousand games are listed a page at a time and searched", async ({ openSite }) => {
  const tab = await openSite();
  await giveFile(tab, "drop", () =>
    Array.from({ length: 5000 }, (_, n) => `(;PB[p${n}x]PW[Bo];B[hh])`),
  );
  await counted(tab, "5000 games");
  await tab.menu("My games");
  await tab.sees("Export all");
  await counted(tab, "5000 games");
  const rows = () => tab.page.$$eval(".game-list li", (all) => all.length);
  assert.equal(await rows(), 50);
  await tab.press("Show more");
  await tab.until(rows, 100);
  await tab.page.type("[name=search]", "P4999X bo");
  await counted(tab, "1 of 5000 games");
  await tab.press("p4999x – Bo");
  await at(tab, "Move 1, h8");
});

inBrowsers("an export past the size limit of one record is imported", async ({ openSite }) => {
  const tab = await openSite();
  await tab.menu("My games");
  await tab.sees("No games yet");
  await giveFile(tab, "button", () =>
    ["Ann", "Bo"].map(
      (name) => `(;GM[4]FF[4]CA[UTF-8]SZ[15]GN[${name}]XX[${"x".repeat(17 << 20)}];B[hh])\n`,
    ),
  );
  await counted(tab, "2 games");
});

/** Fills the database as the first release did. This is never changed: it must open for ever. */
async function storeVersion1(version) {
  const request = indexedDB.open("wuziqi-games", version);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore("entries", {
      keyPath: "id",
      autoIncrement: true,
    });
    entries.createIndex("hash", "hash");
    const saves = request.result.createObjectStore("saves");
    const board = { width: 15, height: 15, k: 5, rule: "freestyle", swap2: false };
    const facts = { ...board, black: "", white: "", date: "", result: null, moves: 3 };
    entries.put({ ...facts, id: 1, hash: "a", title: "Sound" });
    saves.put("s1.PPFAADhDiDjDBx5B5yB2BBwrBbUCNMCD", 1);
    entries.put({ ...facts, id: 2, hash: "b", title: "Broken" });
    saves.put("s1.PPFAADhDiDjDBx5B", 2);
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

inBrowsers(
  "games of the first version open, and a damaged one is left alone",
  async ({ openSite }) => {
    const tab = await openSite();
    await tab.page.evaluate(storeVersion1, 1);
    await tab.menu("My games");
    await tab.press("Broken");
    await tab.sees("damaged and cannot be opened");
    await tab.menu("My games");
    assert.match(await downloaded(tab, "Export all"), /;B\[hh];W\[ig]/);
    await tab.sees("1 game is damaged");
    await tab.press("Sound");
    await at(tab, "Move 3, a15");
  },
);

inBrowsers(
  "without its storage, study still works and says what is not kept",
  async ({ openSite }) => {
    const tab = await openSite();
    await tab.page.evaluate(storeVersion1, 99);
    await pasteRecord(tab, TREE);
    await at(tab, "Move 4");
    await tab.sees("could not be kept in My games");
    await tab.menu("My games");
    await tab.sees("My games cannot be reached", ".problem");
  },
);
