import { evaluate } from "../lib/messages.mjs";
import { exchange, Rig } from "./rig.mjs";

const PLAYING_BOARD = '<wuziqi-board opponent="computer"></wuziqi-board>';
const DIAGRAM = `<wuziqi-board mode="diagram" black="b2 c2" moves="d2" marks="a2:A" view="a1:g7">
  </wuziqi-board>`;
const SGF_DIAGRAM = `<wuziqi-board mode="diagram">
  <script type="text/plain">(;SZ[9]AB[bb]LB[cc:A])</script></wuziqi-board>`;

/** A first visit to the site in one language.
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} lang */
async function firstVisit(browser, lang) {
  const rig = await Rig.start(browser);
  try {
    const before = `Object.defineProperty(navigator, "languages", { value: ["${lang}"] })`;
    const page = await rig.open({ before });
    const firstMove = rig.kilobytesSent;
    await exchange(page);
    const firstReply = rig.kilobytesSent;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    rig.requested = [...new Set(rig.requested)].filter((file) => !file.startsWith("/weights/"));
    return { lang, firstMove, firstReply, offline: rig.kilobytesSent, foreign: rig.foreign.length };
  } finally {
    await rig.close();
  }
}

/** @param {Rig} rig
 * @returns {Promise<import("./rig.mjs").Figure[]>} */
export async function downloads(rig) {
  const embeds = [];
  for (const [form, diagram] of Object.entries({ attributes: DIAGRAM, SGF: SGF_DIAGRAM })) {
    await rig.afresh();
    rig.requested = [];
    await rig.open({ boards: PLAYING_BOARD + diagram.repeat(20) });
    const name = `Download for a playing board and twenty diagrams in ${form}`;
    embeds.push({ name, value: rig.kilobytesSent, unit: "KB", limit: 130, ceiling: 215 });
  }

  rig.requested = [];
  const page = await rig.profile.newPage();
  await page.goto(`${rig.url}minimal.html`);
  await page.waitForFunction(() => document.querySelector("p")?.textContent);
  const minimal = rig.kilobytesSent;

  /** @type {Awaited<ReturnType<typeof firstVisit>>[]} */
  const visits = [];
  for (const lang of (await evaluate("lib/i18n.ts")).LANGS) {
    visits.push(await firstVisit(rig.profile.browser(), lang));
  }
  /** The figure in the language where it is largest.
   * @param {string} name
   * @param {"firstMove" | "firstReply" | "offline"} key */
  const heaviest = (name, key) => {
    const worst = visits.reduce((one, other) => (other[key] > one[key] ? other : one));
    return { name: `${name} (${worst.lang})`, value: worst[key], unit: "KB" };
  };
  const foreign = visits.reduce((sum, visit) => sum + visit.foreign, rig.foreign.length);
  return [
    { ...heaviest("Download before the first move", "firstMove"), limit: 130, ceiling: 240 },
    {
      ...heaviest("Download before the computer's first reply", "firstReply"),
      limit: 280,
      ceiling: 430,
    },
    ...embeds,
    { name: "Download for minimal.html", value: minimal, unit: "KB", limit: 45 },
    heaviest("All that is stored for offline use, bar weights", "offline"),
    { name: "Requests to other origins", value: foreign, unit: "", limit: 0 },
  ];
}
