import { lang, words } from "../../../locales/text";
import { Actions } from "../../../ui/button";
import { showDialog } from "../../../ui/dialogs";
import { Dialog } from "../../../ui/modal";
import { open } from "../../../ui/navigation";
import { Diagram, FIVE, FOUL } from "./diagram";

const t = words("dialogs");
const siteWords = words("site");

const TOPICS = [
  ["Goal", FIVE],
  ["Four", "....... ....... ..x.x.. xoooo*. ...x... ..x.... ......."],
  ["Three", "....... ....... ...x... .*ooo*. ..x.x.. ....... ......."],
  ["Win", FOUL.replace("!", "*")],
  ["Renju", FOUL],
] as const;

export function openHowToPlay() {
  const run = () => open("puzzles", { params: { lesson: "five" } });
  showDialog((close) => (
    <Dialog title={siteWords("help")} close={close}>
      {TOPICS.map(([topic, rows]) => (
        <section class="topic">
          <Diagram rows={rows} />
          <div>
            <h3>{t(`title${topic}`)}</h3>
            <p>{t(`help${topic}`)}</p>
          </div>
        </section>
      ))}
      <p class="note">{t("helpKeys")}</p>
      <p class="note">
        <a href={`examples.html?lang=${lang.value}`}>{t("embedExamples")}</a>
      </p>
      <Actions class="foot" actions={[{ label: t("firstSteps"), run, primary: true }]} />
    </Dialog>
  ));
}
