// The tournament openings on the Play screen, between two people.
import { assert, inChromium, PHONE } from "./harness/index.mjs";

const renju = (opening, more) => ({ opponent: "human", preset: "renju", opening, ...more });

/** Does something, and checks that a reload and then Undo and doing it again lead to the same line. */
async function steadily(tab, act, wanted) {
  await act();
  const status = await tab.status(wanted);
  await tab.reload();
  await tab.status(status);
  await tab.press("Undo");
  await tab.status((now) => now !== status);
  await act();
  await tab.status(status);
}

inChromium("Soosõrv-8 is played stage by stage, through reloads and undo", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  await tab.newGame(renju("soosyrv-8"));
  await tab.click("a1");
  await tab.status(/a1/);
  assert.equal(await tab.moves(), "");
  await tab.click("h8 h9");
  await steadily(tab, () => tab.click("h10"), /Take a colour/);
  await tab.sees("Kansei");
  await tab.press("Take White");
  await steadily(tab, () => tab.click("h11"), /how many fifth moves/);
  await steadily(tab, () => tab.press("2"), /will offer 2 fifth moves/);
  await tab.press("Take White");
  await tab.click("i9 g9");
  await tab.status(/g9 mirrors i9/);
  await tab.screenshot("opening-offers");
  await tab.click("i9");
  await tab.status(/2 to go/);
  await tab.click("g9");
  await steadily(tab, () => tab.click("i8"), /Pick the offered move/);
  await tab.checkAccessibility();
  await tab.click("a1");
  await tab.status(/not one of the offers/);
  await steadily(tab, () => tab.click("i8"), /White to move/);
  assert.match(await tab.describe("i8"), /black/i);
  assert.doesNotMatch(await tab.describe("g9"), /black/i);
});

inChromium("an opening goes by link, offers and all", async ({ openSite, newProfile }) => {
  const sentBy = async (tab) => {
    await tab.page.evaluate(() => {
      navigator.share = async ({ url }) => Object.assign(window, { sent: url });
      window.sent = undefined;
    });
    await tab.press("Send");
    return new URL(await tab.until(() => tab.page.evaluate(() => window.sent))).hash;
  };
  const pass = async (from, to) => {
    await to.follow(await sentBy(from));
    await to.until(() => to.moves(), await from.moves());
  };
  const second = await openSite({ profile: await newProfile() });
  const first = await openSite();
  await first.newGame(renju("rif", { opponent: "link", you: "first" }));
  await first.click("h8 h9 h10");
  await pass(first, second);
  await second.press("Take White");
  await second.click("h11");
  await pass(second, first);
  await first.click("i9 i8");
  await pass(first, second);
  await second.status(/Pick the offered move/);
  await second.click("i9 g7");
  await pass(second, first);
  await first.status(/Your move.*Black/);
  assert.match(await first.describe("i9"), /black/i);
});
