// What must hold on every screen: it is accessible, and it fits a small phone in every language.
import { evaluate } from "../../../tools/lib/messages.mjs";
import { assert, inChromium, isSweep, PHONE } from "../harness/index.mjs";
import { layoutFaults } from "../harness/layout.mjs";
import { DIALOGS, tourScreens } from "./tour.mjs";

const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 667, height: 331 },
];
// The sample is the narrowest phone, with long words and with wide letters.
const SMALL = isSweep ? SIZES : SIZES.slice(0, 1);
const LANGS = isSweep ? (await evaluate("lib/i18n.ts")).LANGS : ["ru", "ja"];

/** Opens a phone's tab. Its `set` changes a setting from a second tab, and so leaves the screen be. */
async function openWithSettings(openSite) {
  const other = await openSite({ viewport: PHONE });
  await other.menu("Settings");
  await other.locate("select[name=lang]");
  const tab = await openSite({ viewport: PHONE });
  const set = async (name, value) => {
    await other.page.select(`select[name=${name}]`, value);
    const shown = (root, name) => root.getAttribute(name === "lang" ? name : `data-${name}`);
    await tab.until(() => tab.page.$eval("html", shown, name), value);
  };
  return { tab, set };
}

async function resize(tab, size) {
  await tab.page.setViewport({ ...PHONE, ...size });
  await tab.until(() => tab.page.evaluate(() => innerWidth), size.width);
}

async function faultsNow(tab) {
  await tab.finishAnimations();
  return tab.page.evaluate(layoutFaults);
}

/** Opens each dialog, by its place in the menu, since the words may be in any language. */
async function tourDialogs(tab, menu, look) {
  const dialogs = (selector) => tab.page.$$eval(selector, (nodes) => nodes.length);
  for (const name of ["Menu", ...DIALOGS]) {
    await tab.page.$eval(".menu-button", (button) => button.click());
    await tab.until(() => dialogs("dialog div.menu"));
    if (name !== "Menu") {
      await tab.page.$$eval(
        "dialog div.menu button",
        (all, index) => all[index].click(),
        menu.indexOf(name),
      );
      await tab.until(() => dialogs("dialog[open]:not(:has(div.menu))"));
    }
    await tab.page.$$eval("dialog details", (folds) =>
      folds.map((fold) => fold.toggleAttribute("open", true)),
    );
    await look(name);
    await tab.page.$eval("dialog[open]", (dialog) => dialog.close());
    await tab.until(() =>
      tab.page.evaluate(() => !document.querySelector("dialog") && !history.state.isDialog),
    );
  }
}

async function menuItems(tab) {
  await tab.press("Menu");
  await tab.sees("Settings", "dialog");
  const items = await tab.buttons("dialog .dialog-body");
  await tab.press("Close");
  await tab.until(() => tab.page.$$eval("dialog", (dialogs) => dialogs.length), 0);
  return items;
}

inChromium("no screen or dialog has a serious accessibility finding", async ({ openSite }) => {
  const { tab, set } = await openWithSettings(openSite);
  const look = async () => {
    for (const scheme of ["dark", "light"]) {
      await set("scheme", scheme);
      await tab.checkAccessibility();
    }
  };
  await tourScreens(tab, look);
  await tourDialogs(tab, await menuItems(tab), look);
});

inChromium(
  "nothing is cut off or overlaps on a small phone, in any language",
  async ({ openSite }) => {
    const { tab, set } = await openWithSettings(openSite);
    const places = new Map();
    const note = async (name, { width }, lang) => {
      for (const fault of await faultsNow(tab)) {
        const key = `${name}: ${fault}`;
        places.set(key, [...(places.get(key) ?? []), `${lang}@${width}`]);
      }
    };
    await tourScreens(tab, async (name) => {
      for (const size of SMALL) {
        await resize(tab, size);
        for (const lang of LANGS) {
          await set("lang", lang);
          await note(name, size, lang);
        }
      }
      await set("lang", "en");
      await resize(tab, PHONE);
    });
    const menu = await menuItems(tab);
    for (const lang of LANGS) {
      await set("lang", lang);
      await tourDialogs(tab, menu, async (name) => {
        for (const size of SMALL) {
          await resize(tab, size);
          await note(name, size, lang);
        }
      });
    }
    const faults = [...places].map(([fault, where]) => `${fault} (${where.join(" ")})`);
    assert.equal(faults.length, 0, faults.join("\n"));
  },
);

inChromium("the layout check finds words that do not fit", async ({ openSite }) => {
  const tab = await openSite({ viewport: { ...PHONE, ...SMALL[0] } });
  await tab.page.evaluate(() => {
    document.querySelector(".player .name").textContent = "An exceedingly long name";
    document.querySelector("#status").style.translate = "0 -120px";
    document.querySelector("#status").closest(".panel").style.overflow = "visible";
  });
  const faults = (await faultsNow(tab)).join("\n");
  assert.match(faults, /“An exceedingly long name” is cut off/);
  assert.match(faults, /“Your move” lies on “a board”/);
});
