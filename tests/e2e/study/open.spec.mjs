import { assert, inChromium } from "../harness/index.mjs";
import { back, giveFile, pasteRecord } from "./steps.mjs";

const studies = (tab, text) => tab.sees(text, ".study");

inChromium("a guessed encoding is said, and another can be chosen", async ({ openSite }) => {
  const tab = await openSite();
  // 흑승 in EUC-KR, which is too short to tell from Chinese.
  await giveFile(tab, "drop", () => [
    "(;PB[",
    new Uint8Array([0xc8, 0xe6, 0xbd, 0xc2]),
    "];B[hh];W[ig])",
  ]);
  await tab.sees("The text was read as Simplified Chinese (GBK).");
  await tab.press("Change");
  await tab.sees("Its text reads “孺铰”", ".open-card");
  await tab.page.select(".open [name=encoding]", "EUC-KR");
  await tab.sees("흑승 – ?", ".open-games");
  await tab.checkAccessibility();
  await tab.menu("My games");
  await tab.sees("흑승 – ?");
  assert.doesNotMatch(await tab.text("main"), /孺铰/);
});

inChromium(
  "a paste opens on any screen, and two readings are asked about",
  async ({ openSite }) => {
    const tab = await openSite();
    await tab.menu("My games");
    await giveFile(tab, "paste", () => ["H8 H9 J8 G10 P1"]);
    await tab.sees("15×15 · h8 h9 i8 g10 o1", ".open-answers");
    await tab.sees("19×19 · h8 h9 j8 g10 p1", ".open-answers");
    await tab.checkAccessibility();
    await tab.page.click(".open-answers button:last-child");
    await studies(tab, "p1");
    await back(tab);
    await tab.sees("The record states no size or rule");
    await tab.page.select(".open [name=rule]", "renju");
    await tab.sees(/Renju \(assumed\) · 19×19/, ".open-games");
  },
);

inChromium("several files open at once, and each that cannot says why", async ({ openSite }) => {
  const tab = await openSite();
  await pasteRecord(tab, "<h1>Dear Ann</h1>");
  await tab.sees("It starts “<h1>Dear Ann</h1>”", ".open-problem");
  await tab.page.$eval(".open input[type=file]", (input) => {
    const game = (name, moves) => `[Black "${name}"]\n[White "Cy"]\n${moves}\n`;
    const transfer = new DataTransfer();
    for (const [name, contents] of Object.entries({
      "huge.lib": new Uint8Array((128 << 20) + 1),
      "club.txt": game("Ann", "1. h8 i9 2. j8 black 3. a1") + game("Bo", "1. h8 h8"),
      "games.zip": "PK\x03\x04",
      "Kagetsu.sav": "15\n15\n1\n7 7\n",
    })) {
      transfer.items.add(new File([contents], name));
    }
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  const card = (place) => `.open-card:nth-of-type(${place})`;
  await tab.sees("Kagetsu", `${card(4)} .open-games`);
  await tab.sees("larger than 128 MB", card(1));
  await tab.sees("2 games are now in My games. 1 could not be read in full.", card(2));
  await tab.sees("Move 2, h8, is on a point that is taken", card(2));
  await tab.sees("Unpack it", card(3));
  await tab.checkAccessibility();
  await tab.page.click(`${card(2)} .open-games button`);
  await studies(tab, "Swap2");
  await back(tab);
  await tab.sees("Cy – Ann", card(2));
});

inChromium("a large file shows its progress, and can be cancelled", async ({ openSite }) => {
  const tab = await openSite();
  await giveFile(tab, "drop", () => ["Cup=[Ann,Bo,+,8889987AA878B869C8,,,]\n".repeat(390_000)]);
  await tab.until(() => tab.page.evaluate(() => document.querySelector(".open progress")?.value));
  await tab.press("Cancel");
  await tab.sees("Cancelled. Nothing was added to My games.");
  await giveFile(tab, "drop", () => ["(;PB[Dee];B[hh])"]);
  await studies(tab, "h8");
  await tab.menu("My games");
  await tab.sees("Dee – ?");
  assert.doesNotMatch(await tab.text("main"), /Ann/);
});
