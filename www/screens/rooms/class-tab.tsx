// A room's homework. The teacher sees every pupil's marks, and a pupil their own.
import { useMemo } from "preact/hooks";
import { words } from "../../locales/text";
import { isSolved, type Outcome } from "../../store/puzzle-results";
import { Actions, Button, classes } from "../../ui/button";
import { ICONS } from "../../ui/icon";
import { confirmAction } from "../../ui/modal";
import { open } from "../../ui/navigation";
import { boardOf, Thumbnail } from "../../ui/thumbnail";
import { showLink } from "../live/invitation";
import { readGame } from "../puzzles/collection";
import { homeworkAt } from "../puzzles/homework";
import { paramsOf } from "../puzzles/homework-address";
import { outcomeOfMark, ownMarks, pupilsOf, removeHomework } from "./homework";
import { Intro } from "./parts";
import type { OpenRoom } from "./state";

const t = words("rooms");
const puzzleWords = words("puzzles");
const SIGNS = { "at-once": "★", "after-tries": "✓", "with-hint": "!", "answer-shown": "?" };

function labelOf(outcome?: Outcome): string {
  return outcome && outcome !== "solved" ? puzzleWords(outcome) : t(outcome ?? "notDone");
}

function Mark({ outcome }: { outcome?: Outcome }) {
  const label = labelOf(outcome);
  return (
    <span class={classes("mark", outcome)} role="img" title={label} aria-label={label}>
      {outcome && SIGNS[outcome === "solved" ? "after-tries" : outcome]}
    </span>
  );
}

function Marks({ query, pupils }: { query: string; pupils: { name: string; marks: string }[] }) {
  const boards = useMemo(
    () => homeworkAt(paramsOf(query)).puzzles.map((puzzle) => readGame(puzzle, boardOf)),
    [query],
  );
  const row = ({ name, marks }: (typeof pupils)[number]) => {
    const outcomes = boards.map((_, at) => outcomeOfMark(marks[at]));
    return (
      <tr>
        <th class="name" scope="row">
          {name}
        </th>
        <td class="note">{`${outcomes.filter(isSolved).length}/${boards.length}`}</td>
        {outcomes.map((outcome) => (
          <td>
            <Mark outcome={outcome} />
          </td>
        ))}
      </tr>
    );
  };
  return (
    <table class="room-table">
      <thead>
        <tr>
          <th class="name">{t("name")}</th>
          <th>{t("solved")}</th>
          {boards.map((board, at) => (
            <th>
              <Thumbnail board={board} />
              {at + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{pupils.map(row)}</tbody>
    </table>
  );
}

function openHomeworkLink(query: string) {
  const link = { fragment: `/puzzles?${query}`, message: t("homework"), hasCode: false };
  showLink(t("homework"), t("homeworkLinkHow"), link);
}

function Assignment({ room, channel, query }: OpenRoom & { query: string }) {
  const params = paramsOf(query);
  const title = params.title || t("homework");
  const pupils = room.isOrganiser
    ? pupilsOf(room, query)
    : [{ name: words("site")("you"), marks: ownMarks(room, query) }];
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
        <h2 class="grows">{title}</h2>
        {room.isOrganiser && <Button class="icon" symbol="×" label={label} run={remove} />}
      </div>
      <section class="marks" tabindex={0} aria-label={title}>
        <Marks query={query} pupils={pupils} />
      </section>
      {pupils.length === 0 && <p class="note">{t("noPupils")}</p>}
      <p class="note legend" aria-hidden="true">
        {(Object.keys(SIGNS) as Outcome[]).map((outcome) => (
          <span>
            <Mark outcome={outcome} /> {labelOf(outcome)}
          </span>
        ))}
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
  const sets = room.settings.value?.homework ?? [];
  const pick = () => open("puzzles", { params: { view: "pick" } });
  return (
    <>
      {sets.map((query) => (
        <Assignment key={query} {...props} query={query} />
      ))}
      {room.isOrganiser && (
        <Intro icon={ICONS.puzzles} title={t("homework")} about={t("homeworkAbout")}>
          <Button label={puzzleWords("pickTitle")} run={pick} primary={sets.length === 0} />
        </Intro>
      )}
    </>
  );
}
