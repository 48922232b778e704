import { coach } from "../coach/feature";
import { controllerOf, defineBoard } from "../element/element";
import { onStorageTrouble, type Trouble } from "../lib/store";
import { onNewRelease, prepareOffline } from "../offline/register";
import { explainNoWasm } from "../play/errors";
import { t as playText } from "../play/strings";
import { study } from "../study/feature";
import { loadSlim } from "../wasm/slim";
import { workerSettings } from "../worker/client";
import { showNotice } from "./notices";
import { Settings } from "./settings";
import { Site } from "./site";
import { t } from "./strings";

// The settings name the language, but reading them may itself run into trouble.
const tell = (trouble: Trouble) =>
  showNotice(settings.lang, t(settings.lang, trouble), undefined, true);
// The Play screen has a lasting line of its own for a game that is not being saved.
onStorageTrouble((trouble) => trouble !== "not-saving" && queueMicrotask(() => tell(trouble)));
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

async function start() {
  try {
    await loadSlim();
  } catch (error) {
    startup.textContent = explainNoWasm(settings.lang, error);
    startup.className = "failed";
    startup.hidden = false;
    throw error;
  }
  const site = new Site(board, settings, [study, coach]);
  prepareOffline(() => ["thinking", "slow"].includes(site.match.computer.state));
}

defineBoard();
const board = controllerOf(document.querySelector("wuziqi-board") as Element);
const started = start();
started.catch((error) => console.error(error));
board.hostUntil(started);
