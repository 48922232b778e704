// Rooms: a club with its tournament and homework, the lobby, and a site with no relay.
import assert from "node:assert/strict";
import { copyAnswer } from "./coach/steps.mjs";
import { inChromium } from "./harness/index.mjs";
import { linkShown, play, relayHere } from "./live/steps.mjs";

async function createRoom(tab) {
  await tab.menu("Rooms");
  await tab.press("New room");
  await tab.fill({ title: "Saturday club", name: "Ann", preset: "tictactoe" });
  await tab.press("Create");
  await tab.sees("Saturday club", "header");
}

const closeDialog = (tab) => tab.press("Close");

async function invitation(tab) {
  await tab.press("Invite");
  const hash = await linkShown(tab);
  await closeDialog(tab);
  return hash;
}

async function join(bench, hash, name) {
  const tab = await bench.openSite({ hash, profile: await bench.newProfile() });
  await tab.sees("Your name");
  await tab.page.type("[name=name]", name);
  await tab.press("Join");
  return tab;
}

async function setResult(tab, result) {
  await tab.locate(".pairings select");
  await tab.page.select(".pairings select", result);
}

async function postHomework(tab) {
  await tab.press("Homework");
  await tab.press("Pick puzzles");
  await tab.address(/view=pick/);
  await tab.goTo("puzzles", { view: "pick", theme: "five" });
  await tab.address(/theme=five/);
  await tab.clickOn(".puzzle-tile");
  await tab.press("Continue");
  await tab.press("Post in a room");
  await tab.press("Saturday club");
  await tab.sees("At once", ".rooms");
}

inChromium("a club challenges, holds a tournament and does its homework", async (bench) => {
  await relayHere(bench);
  const ann = await bench.openSite();
  await createRoom(ann);
  const bo = await join(bench, await invitation(ann), "Bo");
  await bo.press("Challenge");
  await ann.sees("Bo challenges you");
  await ann.checkAccessibility();
  await ann.press("Accept");
  await play("a1 b1 a2 b2 a3", ann, bo);
  for (const tab of [ann, bo]) await tab.press("Back to the room");
  await bo.press("Boards");
  await bo.sees(/Ann – Bo\s+1–0/, ".wall");

  await ann.press("Tournament");
  await ann.press("New tournament");
  await ann.fill({ system: "round-robin", preset: "tictactoe" });
  await ann.press("Create");
  await ann.press("Players");
  await ann.fill({ names: "Cy" });
  await ann.press("Enter these names");
  await ann.press("Enter everyone who is here");
  await closeDialog(ann);
  await ann.press("Pair round 1");
  await play("c3", ann, bo);
  await bo.menu("Games in progress");
  await bo.sees("1 move", "dialog");
  assert.doesNotMatch(await bo.text("dialog"), /5 moves/);
  await closeDialog(bo);
  await ann.menu("Back to the room");
  await setResult(ann, "--");
  await bo.sees("called your game off", "#notices");
  await bo.sees(/Ann\s+– –\s+Bo/, ".pairings");
  await setResult(ann, "");
  await bo.address("");
  await bo.moveCount(1);
  await bo.reload();
  await bo.sees("Connected", ".player");
  await play("b1 c2 b2 c1", bo, ann);
  await bo.press("Back to the room");
  await bo.sees(/Ann\s+1–0\s+Bo/, ".pairings");
  await bo.checkAccessibility();

  await ann.press("Back to the room");
  for (const round of [2, 3]) {
    await ann.press(`Pair round ${round}`);
    await ann.sees(`Round ${round}`, ".rounds");
    await setResult(ann, "=");
  }
  await bo.sees("Final standings");

  await postHomework(ann);
  await bo.press("Homework");
  await bo.press("Open the puzzles");
  await bo.reload();
  await bo.press("Start");
  await copyAnswer(bo);
  await ann.sees(/Bo\s+0\/1\s+\?/, ".marks");
});

inChromium(
  "a game opens when its host comes late, and an outsider hands in by link",
  async (bench) => {
    await relayHere(bench);
    const ann = await bench.openSite();
    await createRoom(ann);
    const hash = await invitation(ann);
    const bo = await join(bench, hash, "Bo");
    await ann.sees("2 members");
    await bo.page.goto("about:blank");
    await ann.press("Tournament");
    await ann.press("New tournament");
    await ann.fill({ system: "round-robin" });
    await ann.press("Create");
    await ann.press("Players");
    await ann.fill({ names: "Cy" });
    await ann.press("Enter these names");
    await ann.press("Enter", "dialog[open] ul:last-child li:last-child");
    await ann.press("Enter");
    await closeDialog(ann);
    await ann.press("Pair round 1");
    await ann.press("Go to the game");
    await ann.sees("as soon as the other player opens it", "dialog");
    await ann.press("Back to the room");
    await ann.sees(/Bo.*Ann/s, ".pairings");
    await ann.reload();
    await bo.page.goto(bench.server.url + hash);
    await ann.sees(/Bo\s+Connected/, ".player");
    await play("a1 b1", bo, ann);

    await ann.menu("Back to the room");
    await ann.press("People");
    await ann.press("Remove Bo");
    await ann.press("Remove Bo", "dialog[open]");
    await postHomework(ann);
    await ann.press("Link");
    await bo.menu("Back to the room");
    await bo.sees("has removed you");
    await bo.follow(await linkShown(ann));
    await bo.press("Start");
    await copyAnswer(bo);
    await bo.menu("Learn");
    await bo.press("Homework");
    await bo.press("Hand in");
    const handedIn = await linkShown(bo);
    assert.match(handedIn, /pupil=Bo&by=\w+&marks=a&/);
    await bo.follow(handedIn);
    await bo.sees("for your teacher to open", "#notices");

    await closeDialog(ann);
    await ann.press("Remove Homework");
    await ann.press("Remove Homework", "dialog[open]");
    await ann.follow(handedIn);
    await ann.press("Saturday club", "dialog[open]");
    await ann.sees(/Bo\s+0\/1\s+\?/, ".marks");
  },
);

inChromium(
  "two who seek the same game meet, though one plays the computer meanwhile",
  async (bench) => {
    const relay = await relayHere(bench);
    const ann = await bench.openSite();
    await ann.menu("Rooms");
    await ann.press("Find an opponent");
    await ann.fill({ preset: "tictactoe" });
    assert.equal(relay.connections, 0);
    await ann.press("Find an opponent");
    await ann.press("Play the computer meanwhile");
    await ann.sees("Looking for an opponent", "#notices");
    const bo = await bench.openSite({ profile: await bench.newProfile() });
    await bo.press("New game");
    await bo.fill({ opponent: "live", preset: "tictactoe" });
    await bo.press("Play anyone");
    for (const tab of [ann, bo]) await tab.sees(/^(?=.*[a-z] \d\d).*Connected/s, ".player");
    assert.equal(await ann.text("#notices"), "");
  },
);

inChromium("with no relay a room runs real boards, and takes homework by link", async (bench) => {
  const ann = await bench.openSite();
  await createRoom(ann);
  assert.doesNotMatch(await ann.text(".rooms"), /People|Invite/);
  await ann.press("New tournament");
  await ann.press("Create");
  await ann.press("Players");
  await ann.fill({ names: "Bo\n=Cy\n\nDi" });
  await ann.press("Enter these names");
  await closeDialog(ann);
  await ann.press("Pair round 1");
  await ann.sees("Every game needs its result");
  await setResult(ann, "=");
  await ann.reload();
  await ann.sees(/0\.5/, ".room-table");

  await postHomework(ann);
  await ann.press("Link");
  const bo = await bench.openSite({
    hash: await linkShown(ann),
    profile: await bench.newProfile(),
  });
  await bo.press("Start");
  await bo.sees("Homework: 1 of 1");
  await copyAnswer(bo);
  await bo.menu("Learn");
  await bo.press("Homework");
  await bo.press("Hand in");
  await bo.fill({ name: "Bo" });
  await ann.follow(await linkShown(bo));
  await ann.sees(/Bo\s+0\/1\s+\?/, ".marks");
});

inChromium("no room is made if its dialog is closed while a start is found", async (bench) => {
  const tab = await bench.openSite();
  await tab.menu("Rooms");
  await tab.press("New room");
  await tab.fill({ title: "Saturday club", from: "balanced" });
  await tab.page.$eval("dialog[open]", (dialog) => {
    dialog.querySelector("form").requestSubmit();
    dialog.close();
  });
  // The engine works in order, so it has found the first start by the time that it finds this one.
  await tab.menu("Play");
  await tab.newGame({ opponent: "human", from: "balanced" });
  await tab.menu("Rooms");
  await tab.locate("button", "New room");
  assert.doesNotMatch(await tab.text("#screen"), /Saturday club/);
});

inChromium(
  "a seek says why a random start will not do, and gives way to another tab's",
  async (bench) => {
    await relayHere(bench);
    const [first, second] = [await bench.openSite(), await bench.openSite()];
    await first.press("New game");
    await first.fill({ opponent: "live", from: "balanced" });
    await first.press("Play anyone");
    await first.sees("the same random position", "dialog");
    await first.fill({ from: "" });
    await first.press("Play anyone");
    await first.locate(".seeking");
    await second.press("New game");
    await second.fill({ opponent: "live" });
    await second.press("Play anyone");
    await second.locate(".seeking");
    await first.until(() => first.page.$$eval(".seeking", (all) => all.length), 0);
  },
);
