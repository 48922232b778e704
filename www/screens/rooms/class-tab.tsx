// A room's homework. The teacher sees every pupil's marks, and a pupil their own.
import { words } from "../../locales/text";
import { Actions, Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { confirmAction, Dialog } from "../../ui/modal";
import { open } from "../../ui/navigation";
import { Link } from "../live/dialogs";
import { marksFor, outcomeOfMark, paramsOf, pupilsOf, removeHomework } from "./homework";
import type { OpenRoom } from "./state";

const t = words("rooms");
const puzzleWords = words("puzzles");
const SIGNS = { "at-once": "★", "after-tries": "✓", "with-hint": "!", "answer-shown": "?" };

function Mark({ letter }: { letter?: string }) {
  const outcome = outcomeOfMark(letter);
  const label = outcome && outcome !== "solved" ? puzzleWords(outcome) : t(outcome ?? "notDone");
  return (
    <td class={outcome} title={label} aria-label={label}>
      {outcome === "solved" ? "✓" : outcome ? SIGNS[outcome] : "·"}
    </td>
  );
}

function openHomeworkLink(query: string) {
  showDialog((close) => (
    <Dialog title={t("homework")} close={close}>
      <p>{t("homeworkLinkHow")}</p>
      <Link fragment={`/puzzles?${query}`} message={t("homework")} hasCode={false} />
    </Dialog>
  ));
}

function Assignment({ room, channel, query }: OpenRoom & { query: string }) {
  const params = paramsOf(query);
  const title = params.title || t("homework");
  const own = marksFor(query);
  const pupils = room.isOrganiser
    ? pupilsOf(room, query)
    : [{ name: words("site")("you"), marks: own }];
  const isSent = channel.relayed.value === room.stored.value?.logs[room.own.identity]?.text;
  const label = t("remove", { name: title });
  const remove = () => confirmAction(t("removeHomework"), label, () => removeHomework(room, query));
  const actions = [
    {
      label: t("openHomework"),
      run: () => open("puzzles", { params }),
      primary: !room.isOrganiser,
    },
    room.isOrganiser && { label: words("live")("link"), run: () => openHomeworkLink(query) },
  ];
  return (
    <section class="card">
      <div class="row">
        <h2>{title}</h2>
        {room.isOrganiser && <Button class="icon" symbol="×" label={label} run={remove} />}
      </div>
      <section class="marks" tabindex={0} aria-label={title}>
        <table class="room-table">
          <tr>
            <th class="name">{t("name")}</th>
            {[...own].map((_, at) => (
              <th>{at + 1}</th>
            ))}
          </tr>
          {pupils.map(({ name, marks }) => (
            <tr>
              <th class="name" scope="row">
                {name}
              </th>
              {[...own].map((_, at) => (
                <Mark letter={marks[at]} />
              ))}
            </tr>
          ))}
        </table>
      </section>
      <p class="note">
        {Object.entries(SIGNS)
          .map(([key, sign]) => `${sign}\u00a0${puzzleWords(key as "at-once")}`)
          .join(" · ")}
      </p>
      {!room.isOrganiser && (
        <p class="note" role="status">
          {t(isSent ? "handedIn" : "notHandedIn")}
        </p>
      )}
      <Actions actions={actions} />
    </section>
  );
}

export function HomeworkTab(props: OpenRoom) {
  const { room } = props;
  const pick = () => open("puzzles", { params: { view: "pick" } });
  return (
    <>
      {room.settings.value?.homework.map((query) => (
        <Assignment key={query} {...props} query={query} />
      ))}
      {room.isOrganiser && (
        <section class="card">
          <p class="note">{t("homeworkAbout")}</p>
          <Button label={puzzleWords("pickTitle")} run={pick} primary />
        </section>
      )}
    </>
  );
}
