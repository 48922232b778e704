// The Backup dialog: making one, and restoring one.
import { download, fill, h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import {
  lastBackup,
  noteBackup,
  type Outcome,
  restoreRest,
  wholeBackup,
} from "../../library/backup";
import { backupName } from "../../library/backup-file";
import { fileAll, startCall } from "../../library/client";
import { counted } from "../../library/describe";
import { desk } from "../../library/desk";
import { isPersistent } from "../../library/persist";
import { gamesText as t } from "../../locales/text";
import { button, fileButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import type { Host } from "../../ui/host";
import { ProgressBar } from "./progress";

const COUNTS = [
  ["added", "added"],
  ["updated", "updated"],
  ["known", "known"],
  ["unreadable", "unreadableGames"],
  ["unkept", "unkept"],
] as const;

export function lastBackupText(lang: Lang): string {
  const time = lastBackup();
  if (!time) return t(lang, "noBackup");
  return t(lang, "lastBackup", {
    date: new Date(time).toLocaleDateString(lang, { dateStyle: "long" }),
  });
}

function report(lang: Lang, outcome: Outcome): HTMLElement[] {
  const isWhole = outcome.unkept === 0 && !outcome.isPartUnkept;
  const shown = COUNTS.filter(
    ([name]) => outcome[name] > 0 || !["updated", "unkept"].includes(name),
  );
  const counts = shown.map(([name, key]) =>
    h("li", {}, t(lang, key, counted(lang, outcome[name]))),
  );
  return [
    h("p", {}, h("b", {}, t(lang, isWhole ? "restored" : "restoredInPart"))),
    h("ul", {}, ...counts),
    ...(outcome.parts.length > 0 && isWhole ? [h("p", {}, t(lang, "partsRestored"))] : []),
  ];
}

/** With a file, it restores that at once. Closing the dialog stops nothing. */
export function openBackup(host: Host, changed: () => void, file?: Blob) {
  const { lang } = host;
  const last = h("p", {}, lastBackupText(lang));
  const persistence = h("p", { class: "note" });
  const status = h("div", { class: "games-outcome", role: "status" });
  const work = h("div", { class: "games-form", hidden: true });
  const actions = h(
    "div",
    { class: "actions" },
    ...fileButton(t(lang, "restore"), (chosen) => run(() => restore(chosen))),
    button(t(lang, "makeBackup"), () => run(backUp), true),
  );

  function showWork(bar: ProgressBar, cancel: () => void) {
    fill(work, bar.element, button(t(lang, "cancel"), cancel));
    work.hidden = false;
  }

  async function run(job: () => Promise<HTMLElement[]>) {
    fill(status);
    actions.hidden = true;
    const said = await job().catch((error) => [h("p", { class: "bad" }, explain(lang, error))]);
    work.hidden = true;
    actions.hidden = false;
    fill(status, ...said);
    setText(last, lastBackupText(lang));
    if (!dialog.open && said[0]) host.warn(said[0].textContent ?? "");
    changed();
  }

  async function backUp() {
    const bar = new ProgressBar(lang, t(lang, "backingUp"));
    const filing = fileAll(host);
    showWork(bar, () => starting.then((call) => call.cancel()));
    const starting = filing.then(() => startCall(host, "backUp", [], bar.show));
    const games = await (await starting).result;
    if (!games) return [];
    download(backupName("backup"), wholeBackup(desk, games));
    noteBackup();
    return [h("p", {}, t(lang, "backedUp"))];
  }

  async function restore(chosen: Blob) {
    const bar = new ProgressBar(lang, t(lang, "restoring"));
    const call = startCall(host, "restore", [chosen], bar.show);
    showWork(bar, call.cancel);
    const restored = await call.result;
    if (!restored) return [h("p", {}, t(lang, "restoreStopped"))];
    const outcome = restoreRest(desk, restored);
    // The browser tells only the other tabs.
    for (const key of outcome.parts)
      dispatchEvent(new StorageEvent("storage", { key: `wuziqi:${key}` }));
    await fileAll(host);
    return report(lang, outcome);
  }

  const intro = h("p", {}, t(lang, "backupIntro"));
  const dialog = openDialog(
    lang,
    t(lang, "backup"),
    intro,
    last,
    persistence,
    status,
    work,
    actions,
  );
  isPersistent().then((is) => setText(persistence, t(lang, is ? "persistent" : "notPersistent")));
  if (file) run(() => restore(file));
}
