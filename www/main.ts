import { effect } from "@preact/signals";
import { createElement, render } from "preact";
import { defineBoard } from "./element/element";
import { HostedController } from "./element/hosted";
import { workerSettings } from "./engine/client";
import { guardDoubleTaps } from "./lib/double-tap";
import { hasMessages, lang, loadMessages, switchMessages } from "./locales/text";
import { startLive } from "./screens/live/entry";
import { startPlay } from "./screens/play/start";
import { App } from "./site/app";
import { startHistory } from "./site/history";
import { takeIncomingRecords } from "./site/incoming-records";
import { startOffline } from "./site/offline/register";
import { watchStorage } from "./site/storage/watch";
import { openStore } from "./store/open";
import { openGames } from "./store/start";
import { explainNoWasm } from "./ui/errors";
import { langOf, settings } from "./ui/settings";
import { loadPlay } from "./wasm/play";

const root = document.documentElement;
const startup = document.getElementById("startup") as HTMLElement;

async function load() {
  const module = loadPlay();
  module.catch(() => {});
  try {
    await openStore();
    lang.value = langOf(settings.value.lang);
    await loadMessages(lang.value, "board", "site");
    await module;
    await openGames();
  } catch (error) {
    startup.textContent = hasMessages(lang.value, "board")
      ? explainNoWasm(lang.value, error)
      : "The game could not be loaded. Check the connection, and reload the page.";
    startup.className = "failed";
    startup.hidden = false;
    throw error;
  }
}

/** The page changes its language once the new messages have loaded. */
async function followLanguage() {
  const wanted = langOf(settings.value.lang);
  await switchMessages(lang.peek(), wanted);
  if (wanted !== langOf(settings.value.lang)) return;
  lang.value = wanted;
  root.lang = wanted;
}

async function start() {
  await load();
  startup.remove();
  effect(() => void followLanguage().catch(console.warn));
  startPlay();
  const arrival = startHistory();
  render(createElement(App, { started }), document.body);
  takeIncomingRecords();
  watchStorage();
  startOffline();
  startLive();
  await arrival;
}

startup.hidden = true;
effect(() => {
  root.dataset.scheme = settings.value.scheme;
});
workerSettings.keepWeights = true;
guardDoubleTaps(window);
defineBoard(HostedController);
const started = start();
started.catch((error) => console.error(error));
