import { assert, inChromium, PHONE } from "../harness/index.mjs";
import { downloaded, giveFile, TREE } from "../study/steps.mjs";
import { counted, gameOf, list, names, restore, studyPasted, WIN } from "./steps.mjs";

inChromium("My games lists, corrects, backs up and restores", async ({ openSite, newProfile }) => {
  const tab = await openSite({
    before: () => {
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => {
        localStorage.askedToPersist = "yes";
      };
    },
  });
  const asked = () => tab.page.evaluate(() => localStorage.askedToPersist);
  await tab.settings({ look: "paper" });
  await tab.newGame({ opponent: "human" });
  await tab.click(WIN);
  await tab.menu("My games");
  await counted(tab, "1 game");
  assert.equal(await asked(), undefined);
  await studyPasted(tab, TREE);
  await tab.page.type("[name=comment]", "mine");
  await tab.until(asked);
  await studyPasted(tab, "h8 h9 i9");
  await tab.menu("My games");
  await counted(tab, "3 games");
  await tab.sees(/Standard · 15×15 · .*White won · 4 moves · 2024-05-01\nHas notes/, ".games-list");
  await tab.sees(/Freestyle · 15×15 · Black won · 9 moves · \d{4}-\d\d-\d\d/, ".games-list");
  await tab.sees(/Freestyle \(assumed\) · .*Kagetsu \(D4\)/, ".games-list");
  await tab.checkAccessibility();

  await tab.press("Details of Unnamed game");
  await tab.fill({ black: "Cy", event: "Cup", round: "2", result: "draw", rule: "renju" });
  await tab.press("Save");
  await tab.sees(/Cy – \?\nCup · Round 2\nRenju · .*Draw/, ".games-list");
  const listed = await tab.text(".games-list");

  await tab.sees("no backup yet");
  await tab.press("Backup");
  const file = await downloaded(tab, "Make a backup");
  await tab.sees("Last backup:", "dialog");
  await tab.press("Close", "dialog");
  assert.match(await restore(tab, file), /added: 0 \| Already there: 3 \| Unreadable: 0/);
  assert.match(await restore(tab, "h8"), /not a Wuziqi backup/);

  const other = await openSite({ profile: await newProfile() });
  assert.match(await restore(other, file), /is restored\. \| Games added: 3 \| Already there: 0/);
  await other.until(() => other.text(".games-list"), listed);
  await other.menu("Play");
  await other.click("h8");
  await other.until(() => other.describe("h8"), /X/);
});

inChromium("a file's games are a collection to search, move and delete", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  const games = Array.from({ length: 120 }, (_, n) => gameOf(`p${n}x`));
  await giveFile(tab, "drop", (games) => games, games);
  await tab.sees("p0x");
  await tab.menu("My games");
  await list(tab, "record.dat");
  await counted(tab, "120 games");
  await tab.press("Next page");
  await names(tab, /^p50x – Bo\n(.*\n){48}p99x – Bo$/);
  await tab.page.type("[name=search]", "P11 kagetsu");
  await counted(tab, "11 games match");
  await tab.press("p119x – Bo");
  await tab.address(/study/);
  await tab.back();
  await counted(tab, "11 games match");

  await tab.press("Select");
  await tab.press("Select all");
  await counted(tab, "11 selected");
  await tab.checkAccessibility();
  await tab.press("Move");
  await tab.fill({ name: "Elevens" });
  await tab.press("Move", "dialog");
  await list(tab, "Elevens");
  await counted(tab, "11 games match");
  await tab.press("Select");
  await tab.clickAt(await tab.locate(".games-row input", "Select p11x – Bo"));
  assert.deepEqual((await downloaded(tab, "Export")).match(/PB\[\w+]/g), ["PB[p11x]"]);
  await tab.press("Delete the collection");
  await tab.sees("11 games are in the bin");
  await list(tab, "Bin");
  await tab.press("Bring back p11x – Bo");
  await counted(tab, "10 games match");
  await tab.press("Empty the bin");
  await tab.press("Delete for good", "dialog");
  await list(tab, "Games");
  await names(tab, "p11x – Bo");
});

inChromium("a double tap deletes one game, and Undo brings it back", async ({ openSite }) => {
  const tab = await openSite();
  for (const moves of ["a1 b2", "a1 c3", "a1 d4"]) await studyPasted(tab, moves);
  await tab.menu("My games");
  await counted(tab, "3 games");
  // The second tap comes at once by its own clock, and lands when the next row has moved up.
  const tap = ([button]) => {
    const event = new MouseEvent("click", { bubbles: true, detail: 1 });
    button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 1e9 }));
  };
  await tab.query("[aria-label='Delete Unnamed game']", "html", tap);
  await counted(tab, "2 games");
  await tab.query("[aria-label='Delete Unnamed game']", "html", tap);
  await tab.press("Undo");
  await counted(tab, "3 games");
  await tab.reload();
  await counted(tab, "3 games");
});
