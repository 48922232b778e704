// What the other specs rely on.
import { assert, inBrowsers, inChromium } from "./harness/index.mjs";

inChromium("the seed decides the computer's moves", async ({ openSite, newProfile }) => {
  const replyWith = async (seed) => {
    const tab = await openSite({ seed, profile: await newProfile() });
    await tab.newGame({ opponent: "computer", level: 0 });
    await tab.click("h8");
    await tab.moveCount(2);
    return tab.moves();
  };
  const reply = await replyWith(1);
  assert.equal(await replyWith(1), reply);
  assert.notEqual(await replyWith(2), reply);
});

inBrowsers("skipped time fires timers, and outlasts a reload", async ({ serve, open }) => {
  const HOUR = 3_600_000;
  const server = await serve({ files: { "blank.html": "<!doctype html>" } });
  const tab = await open(`${server.url}blank.html`);
  await tab.page.evaluate((HOUR) => {
    window.fired = [];
    for (const hours of [2, 1, 9]) setTimeout(() => fired.push(hours), hours * HOUR);
    clearTimeout(setTimeout(() => fired.push("cleared"), HOUR));
  }, HOUR);
  await tab.skip(3 * HOUR);
  await tab.until(() => tab.page.evaluate(() => fired.join()), "1,2");
  await tab.page.reload();
  const now = await tab.page.evaluate(() => Date.now());
  assert.equal(Math.round((now - Date.now()) / HOUR), 3);
});

inBrowsers("a press follows a button that moves as it is aimed at", async ({ serve, open }) => {
  const html = "<!doctype html><button>Other</button><div><button>Wanted</button></div>";
  const server = await serve({ files: { "buttons.html": html } });
  const tab = await open(`${server.url}buttons.html`);
  await tab.page.evaluate(() => {
    window.pressed = [];
    addEventListener("click", ({ target }) => pressed.push(target.textContent));
    const [other, wanted] = document.querySelectorAll("button");
    wanted.scrollIntoView = () => queueMicrotask(() => other.before(wanted.parentElement));
  });
  await tab.press("Wanted");
  assert.deepEqual(await tab.page.evaluate(() => pressed), ["Wanted"]);
});
