import { assert, inChromium, PHONE } from "../harness/index.mjs";
import { downloaded, giveFile } from "../study/steps.mjs";
import { counted, gameOf, list, names, restore } from "./steps.mjs";

async function openGames(tab, ...players) {
  await giveFile(tab, "drop", (games) => games, players.map(gameOf));
  await tab.press("Show all in My games");
  await counted(tab, `${players.length} games`);
}

inChromium("My games corrects a game, backs up and restores", async ({ openSite, newProfile }) => {
  const tab = await openSite();
  await openGames(tab, "Ann", "Dee");
  await tab.sees(/Freestyle \(assumed\) · .*Kagetsu \(D4\)/, ".games-list");
  await tab.press("Details of Ann – Bo");
  await tab.fill({ black: "Cy", event: "Cup", round: "2", result: "draw", rule: "renju" });
  await tab.press("Save");
  await tab.sees(/Cy – Bo\nCup · Round 2\nRenju · .*Draw/, ".games-list");
  await tab.checkAccessibility();

  await tab.sees("no backup yet");
  await tab.press("Backup");
  const file = await downloaded(tab, "Make a backup");
  await tab.sees("Last backup:", "dialog");
  await tab.press("Close", "dialog");
  assert.match(await restore(tab, "h8"), /not a Wuziqi backup/);

  const other = await openSite({ profile: await newProfile() });
  assert.match(await restore(other, file), /is restored\. \| Games added: 2 \| Already there: 0/);
  await other.sees("Cy – Bo", ".games-list");
});

inChromium("games are found, selected, deleted and brought back", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  await openGames(tab, "Ann", "Anna", "Annie", "Dee");
  await tab.page.type("[name=search]", "ann");
  await counted(tab, "3 games match");
  await tab.press("Anna – Bo");
  await tab.address(/study/);
  await tab.back();
  await counted(tab, "3 games match");

  await tab.press("Select");
  await tab.clickOn(".games-row input", "Select Ann – Bo");
  await tab.checkAccessibility();
  assert.deepEqual((await downloaded(tab, "Export")).match(/PB\[\w+]/g), ["PB[Ann]"]);

  // The second tap comes at once by its own clock, and lands when the next row has moved up.
  const tap = ([button]) => {
    const event = new MouseEvent("click", { bubbles: true, detail: 1 });
    button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 1e3 }));
  };
  for (const _ of [1, 2]) {
    await tab.locate(".games-tools button");
    await tab.query(".games-tools [aria-label^='Delete ']", "html", tap);
    await counted(tab, "2 games match");
  }
  await tab.reload();
  await list(tab, "Bin");
  await names(tab, "Ann – Bo");
  await tab.press("Bring back Ann – Bo");
  await tab.sees("1 game is back.");
});
