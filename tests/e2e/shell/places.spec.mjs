// Addresses, Back, notices, double clicks and pasting.
import { assert, inBrowsers, inChromium, PHONE } from "../harness/index.mjs";
import { beatRandom } from "./tour.mjs";

const TWO = { opponent: "human" };
const section = (tab, name) => tab.until(() => tab.text("nav [aria-current=page]"), name);
const dialogs = (tab, count) =>
  tab.until(() => tab.page.$$eval("dialog", (all) => all.length), count);

/** The driver lets the page handle one click before it ends the next, as a finger does not. So the
 * clicks' clock is slowed, to keep them a double click on a busy machine. */
async function doubleClick(tab, at) {
  await tab.settle(at);
  await tab.page.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const start = performance.now();
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
      configurable: true,
      get() {
        return start + (get.call(this) - start) / 100;
      },
    });
  });
  await tab.page.mouse.click(...at, { count: 2, delay: 30 });
  await tab.page.evaluate(() => delete MouseEvent.prototype.timeStamp);
  tab.lastTap = { x: at[0], y: at[1], time: Date.now() };
}

inBrowsers(
  "each section is one tap away, and lasts through a reload and Back",
  async ({ openSite }) => {
    const tab = await openSite({ viewport: PHONE });
    const sections = { Learn: /^#\/puzzles/, Study: /^#\/study/, "My games": /^#\/library/ };
    for (const [name, address] of Object.entries(sections)) {
      await tab.menu(name);
      await tab.address(address);
      await tab.reload();
      await section(tab, name);
    }
    await tab.menu("Settings");
    await tab.sees("Language", "dialog");
    await tab.back();
    await dialogs(tab, 0);
    for (const name of ["My games", "Study", "Learn"]) {
      await section(tab, name);
      await tab.back();
    }
    await tab.status("Your move");
    await tab.goTo("nowhere");
    await tab.address("");
    await section(tab, "Play");
  },
);

inChromium(
  "Play from here offers the level, and leads back to its analysis",
  async ({ openSite }) => {
    const tab = await openSite();
    await tab.newGame(TWO);
    await tab.click("h8 i9");
    await tab.menu("Analyse this game");
    await tab.until(() => tab.describe("i9", "#screen"), /white/);
    await tab.press("Play from here");
    await tab.fill({ level: 3 });
    await tab.press("Start");
    await tab.sees("Medium", ".player");
    assert.equal(await tab.moves(), "h8 i9");
    await tab.reload();
    await tab.press("Back to the analysis");
    await section(tab, "Study");
    await tab.until(() => tab.describe("i9", "#screen"), /white/);
  },
);

inChromium(
  "the second half of a double click does not reach what has just appeared",
  async ({ openSite }) => {
    const tab = await openSite({ viewport: { width: 1400, height: 1000 } });
    await tab.press("New game");
    await tab.fill(TWO);
    const start = await tab.locate("button", "Start");
    await doubleClick(tab, start);
    await tab.status("Black to move");
    assert.equal(await tab.moves(), "");
    // The board does lie there.
    await tab.clickAt(start);
    await tab.moveCount(1);
    await tab.click("a1 a2");
    await doubleClick(tab, await tab.locate("button", "Undo"));
    await tab.moveCount(1);

    await beatRandom(tab);
    await tab.sees("Try Beginner", ".leading");
    await doubleClick(tab, await tab.locate("button", "Play again"));
    await tab.status("Your move");
    await tab.click("h8");
    await tab.moveCount(2);
    await dialogs(tab, 0);
  },
);

/** Runs in the page: the names of the boards and controls that show and lie under a notice. */
function underNotices(nodes) {
  const area = document.getElementById("notices");
  const boxes = [...area.children].map((notice) => notice.getBoundingClientRect());
  const top = area.getBoundingClientRect().top;
  const isCovered = (node) => {
    const { left, right, bottom, top: from } = node.getBoundingClientRect();
    const root = node.getRootNode();
    return boxes.some((box) => {
      const [x, y] = [Math.max(left, box.left) + 6, Math.max(from, box.top, top) + 6];
      const meets = x < Math.min(right, box.right) && y < Math.min(bottom, box.bottom);
      return meets && root.elementsFromPoint(x, y).includes(node);
    });
  };
  const others = nodes.filter((node) => !area.contains(node));
  return others.filter(isCovered).map((node) => node.ariaLabel ?? node.innerText);
}

inChromium(
  "a notice covers no board or button, moves no board, and goes once it no longer holds",
  async ({ openSite }) => {
    const tab = await openSite({ viewport: PHONE, hash: "#g1cut" });
    await tab.sees("This link is cut off", ".notice");
    const boardWith = async (display) => {
      await tab.page.$eval(
        "#notices",
        ({ style }, to) => style.setProperty("display", to),
        display,
      );
      for (let frame = 0; frame < 3; frame++) await tab.finishAnimations();
      return tab.query("[role=grid]", "main", ([node]) => node?.getBoundingClientRect().toJSON());
    };
    for (const [screen, params, part] of [
      ["study", {}, ".study-bar"],
      ["puzzles", { lesson: "1" }, ".coach"],
      ["puzzles", {}, ".puzzle-page"],
      ["play", {}, ".panel"],
    ]) {
      await tab.goTo(screen, params);
      await tab.locate(`${part} button`);
      for (const size of ["320 568", "667 331", "1280 800", "390 844"]) {
        const [width, height] = size.split(" ").map(Number);
        await tab.page.setViewport({ ...PHONE, width, height });
        assert.deepEqual(await boardWith("none"), await boardWith(""), `${part} ${size}`);
        const covered = await tab.query("button, a, input, [role=grid]", "html", underNotices);
        assert.deepEqual(covered, [], `${part} ${size}`);
      }
    }
    await tab.follow("#g1.PPFAAABx5B8yBBJZMeEEA");
    await tab.moveCount(2);
    assert.equal(await tab.text(".notice"), "");
  },
);

inChromium("a dialog that is asked for twice while it loads opens once", async ({ openSite }) => {
  const tab = await openSite();
  for (const selector of [".menu-button", ".shortcuts > :last-child"]) {
    await tab.page.$eval(selector, (button) => [button.click(), button.click()]);
    await tab.locate("dialog button");
    await dialogs(tab, 1);
    await tab.page.keyboard.press("Escape");
    await dialogs(tab, 0);
  }
});

inChromium(
  "a record pasted on any screen is opened, unless it goes into a field",
  async ({ openSite }) => {
    const tab = await openSite();
    const paste = (selector, text) =>
      tab.page.$eval(
        selector,
        (target, text) => {
          const event = new Event("paste", { bubbles: true, cancelable: true });
          event.clipboardData = { files: [], getData: () => text };
          return target.dispatchEvent(event);
        },
        text,
      );
    assert.equal(await paste("#typed", "h8"), true);
    await tab.menu("Ladder");
    await tab.sees("Champion");
    await paste("body", "h8 i9 j10");
    await section(tab, "Study");
    await tab.until(() => tab.describe("j10", "#screen"), /^j10/);
    await tab.address(/^#\/study/);
  },
);
