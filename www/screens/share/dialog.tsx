import { signal } from "@preact/signals";
import { adoptStyles } from "../../lib/dom";
import { codeOf } from "../../lib/errors";
import { lang, withMessages, words } from "../../locales/text";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { explain } from "../../ui/errors";
import { Segments } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { loadFull } from "../../wasm/full";
import { MoveSlider } from "./controls";
import { GameTab } from "./game-tab";
import { LessonTab } from "./lesson-tab";
import { PictureTab } from "./picture-tab";
import { showScoreSheet } from "./score-sheet";
import { type ShareRequest, type Sharing, startSharing, type Tab } from "./state";
import css from "./style.css";
import { SetButtons, TaskField } from "./task";

const t = words("share");
const site = words("site");
const TABS = { lesson: LessonTab, picture: PictureTab, print: PrintTab };

function PrintTab({ sharing }: { sharing: Sharing }) {
  const { excerpt, request, choices } = sharing;
  const print = () => showScoreSheet(excerpt, choices.value.title, request);
  return (
    <>
      <section class="card stack">
        <h3>{t("scoreSheet")}</h3>
        <p class="note">{t("scoreSheetAbout")}</p>
        <Button label={t("printScoreSheet")} run={print} primary />
      </section>
      <section class="card stack">
        <h3>{t("worksheet")}</h3>
        <p class="note">{t("worksheetAbout")}</p>
        <MoveSlider sharing={sharing} />
        <TaskField sharing={sharing} />
        <SetButtons sharing={sharing} />
      </section>
    </>
  );
}

/** A game from the Play screen opens on its result, at once. Anything else opens as a lesson. */
export function openShare(request: ShareRequest) {
  adoptStyles(css);
  const names: Tab[] = ["game", "lesson", "picture", "print"];
  if (!request.link) names.shift();
  const tab = signal<Tab>(request.link ? "game" : "lesson");
  const sharing = signal<Sharing | undefined>(undefined);
  const fault = signal("");
  let isOpen = true;
  const show = async (name: Tab) => {
    tab.value = name;
    fault.value = "";
    if (name === "game") return;
    try {
      await withMessages(lang.value, loadFull());
      if (isOpen) sharing.value ??= startSharing(request, tab);
    } catch (error) {
      fault.value = explain(
        lang.value,
        codeOf(error) === "no-wasm" ? { code: "not-loaded" } : error,
      );
    }
  };
  const Body = () => {
    if (tab.value === "game") return <GameTab request={request} />;
    if (fault.value) return <p role="alert">{fault}</p>;
    if (!sharing.value) return <p class="waiting slowly">{site("loading")}</p>;
    const Shown = TABS[tab.value];
    return <Shown sharing={sharing.value} />;
  };
  const choices = names.map((name) => [name, t(`tab-${name}`)] as const);
  showDialog(
    (close) => (
      <Dialog title={site("share")} close={close} class="share tabbed">
        <Segments name="tab" label={t("tabs")} choices={choices} value={tab.value} change={show} />
        <div class="columns">
          <Body />
        </div>
      </Dialog>
    ),
    () => {
      isOpen = false;
      sharing.value?.stop();
    },
  );
  show(tab.value);
}
