import { controllerOf, defineBoard } from "./element/element";
import { HostedController } from "./element/hosted";
import { workerSettings } from "./engine/client";
import { coach } from "./features/coach";
import { ladder } from "./features/ladder";
import { live } from "./features/live/entry";
import { study } from "./features/records";
import { sharing } from "./features/share";
import { guardDoubleTaps } from "./lib/double-tap";
import { onStorageTrouble, type Trouble } from "./lib/store";
import { hasMessages, loadMessages, playText, siteText as t } from "./locales/text";
import { offline, onNewRelease } from "./site/offline/register";
import { paste } from "./site/paste";
import { Settings } from "./site/settings";
import { Site } from "./site/site";
import { explainNoWasm } from "./ui/errors";
import { showNotice } from "./ui/notices";
import { loadPlay } from "./wasm/play";

// The settings name the language, but reading them may itself run into trouble.
const tell = (trouble: Trouble) =>
  started.then(() => showNotice(settings.lang, t(settings.lang, trouble), undefined, true));
onStorageTrouble((trouble) => queueMicrotask(() => tell(trouble)));
const settings = new Settings();
document.documentElement.dataset.scheme = settings.values.scheme;

let toldOfWeights = false;
workerSettings.keepWeights = true;
workerSettings.onNoWeights = () => {
  if (!toldOfWeights) showNotice(settings.lang, playText(settings.lang, "noWeights"));
  toldOfWeights = true;
};

onNewRelease(() => {
  const reload = { label: t(settings.lang, "reload"), run: () => location.reload() };
  showNotice(settings.lang, t(settings.lang, "newRelease"), reload);
});

const startup = document.getElementById("startup") as HTMLElement;
startup.hidden = true;

/** Any board but the Play screen's own is as on an author's page. */
const share = sharing(async () => {
  defineBoard((await import("./element/embedded")).EmbeddedController);
});

async function start() {
  const words = loadMessages(settings.lang, "board", "site");
  const module = loadPlay();
  module.catch(() => {});
  try {
    await words;
    await module;
  } catch (error) {
    if (hasMessages(settings.lang, "board"))
      startup.textContent = explainNoWasm(settings.lang, error);
    startup.className = "failed";
    startup.hidden = false;
    throw error;
  }
  const site = new Site(board, settings, [study, ladder, coach, share, offline, paste, live]);
  await site.start();
}

guardDoubleTaps(window);
defineBoard(HostedController);
const board = controllerOf(document.querySelector("wuziqi-board") as Element) as HostedController;
const started = start();
started.catch((error) => console.error(error));
board.hostUntil(started);
