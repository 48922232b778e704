import { assert, inBrowsers, inChromium } from "../harness/index.mjs";
import { back, giveFile } from "./steps.mjs";

inBrowsers(
  "a paste with two readings shows both boards, and opens the chosen one",
  async ({ openSite }) => {
    const tab = await openSite();
    await giveFile(tab, "paste", () => ["H8 H9 J8 G10 P1"]);
    await tab.sees(/15×15 · h8 h9 i8 g10 o1.*19×19 · h8 h9 j8 g10 p1/s, ".open-answers");
    await tab.checkAccessibility();
    await tab.page.click(".open-answers button:last-child");
    await tab.address(/study\?game=/);
    await back(tab);
    await tab.sees("The record states no size or rule");
    await tab.page.select(".open [name=rule]", "omok");
    await tab.sees(/Omok \(assumed\) · 19×19/, ".open-games");
    await tab.sees("Columns use every letter", ".open-answers [aria-pressed=true]");
  },
);

inChromium("a guessed encoding is said, and another can be chosen", async ({ openSite }) => {
  const tab = await openSite();
  // 王 in GBK, which is too short to guess from.
  await giveFile(tab, "drop", () => ["(;PB[", new Uint8Array([0xcd, 0xf5]), "];B[hh];W[ig])"]);
  await tab.sees("The text was read as");
  await tab.press("Change");
  await tab.sees("Its text reads", ".open-card");
  await tab.page.select(".open [name=encoding]", "GBK");
  await tab.sees("王 – ?", ".open-games");
  await tab.checkAccessibility();
  await tab.menu("My games");
  await tab.sees("王 – ?");
  assert.equal(await tab.text(".games-heading .note"), "1 game");
});

inChromium("a large file shows its progress, and can be cancelled", async ({ openSite }) => {
  const tab = await openSite();
  await giveFile(tab, "drop", () => ["Cup=[Ann,Bo,+,8889987AA878B869C8,,,]\n".repeat(100_000)]);
  await tab.until(() => tab.page.evaluate(() => document.querySelector(".open progress")?.value));
  await tab.press("Cancel");
  await tab.sees("Cancelled. Nothing was added to My games.");
});
