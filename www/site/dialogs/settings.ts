import { h } from "../../lib/dom";
import { codedError, messageOf } from "../../lib/errors";
import { siteText, dialogsText as t } from "../../locales/text";
import { checkbox, field, openDialog, select } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import { CHOICES } from "../settings";
import type { Shell } from "../shell";
import { offlineOffers } from "./offline";

/** Each language goes by its own name, so that anyone can find theirs. */
const LANGUAGES: Record<string, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  ja: "日本語",
  ko: "한국어",
  ru: "Русский",
  vi: "Tiếng Việt",
  es: "Español",
};

const SWITCHES = ["coordinates", "moveNumbers", "sound", "vibration", "confirmTouch"] as const;

export function openSettings(site: Shell) {
  const { lang, settings } = site;
  const problem = h("p", { class: "note bad", role: "alert" });
  const menus = (["lang", "scheme", "look", "labels"] as const).map((key) => {
    const options = CHOICES[key].map(
      (value) => [value, LANGUAGES[value] ?? t(lang, value as "auto")] as const,
    );
    const menu = select(key, options, settings.values[key]);
    menu.addEventListener("change", async () => {
      problem.textContent = "";
      await settings.set(key, menu.value as "auto").catch((error) => {
        menu.value = settings.values[key];
        problem.textContent = explain(lang, codedError("not-loaded", messageOf(error)));
      });
      if (site.lang === lang || !dialog.open) return;
      dialog.close();
      openSettings(site);
    });
    return field(t(lang, key === "lang" ? "language" : key), menu);
  });
  menus[0]?.querySelector("select")?.setAttribute("autofocus", "");
  const switches = SWITCHES.map((key) =>
    checkbox(key, t(lang, key), settings.values[key], (checked) => {
      settings.set(key, checked);
      if (key === "sound") site.stoneSound();
    }),
  );
  const list = h("div", { class: "switches" }, ...switches);
  const fields = h("div", { class: "fields" }, ...menus);
  const dialog = openDialog(lang, siteText(lang, "settings"), fields, problem, list);
  const featureRows = site.features.map((feature) =>
    feature.settings?.(site).then(
      (rows) => list.append(...rows),
      // These settings stay usable when the rest cannot be fetched.
      (error) => list.append(h("p", { class: "note" }, explain(lang, error))),
    ),
  );
  // Added last, so that nothing pushes its buttons from under a finger.
  Promise.all(featureRows).then(() => list.after(offlineOffers(lang)));
}
