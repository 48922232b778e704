// One puzzle, with what is said of it and where it leads.
import { useMemo } from "preact/hooks";
import { formatDay, today } from "../../lib/days";
import { lang, words } from "../../locales/text";
import { AttemptPage } from "../../play/attempt/view";
import { practice } from "../../store/things/practice";
import {
  dropPuzzle,
  keepPuzzle,
  type OwnPuzzle,
  progress,
  recordAttempt,
} from "../../store/things/puzzles";
import type { Action } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { CopyField } from "../../ui/fields";
import { ICONS } from "../../ui/icon";
import { Dialog } from "../../ui/modal";
import { fragmentOf, type Params, useTitle } from "../../ui/navigation";
import { notify } from "../../ui/notice";
import { SendButton } from "../../ui/sending";
import { dayParams, filterOf, type Posed } from "./address";
import { gameOf, idOf, isOwn } from "./collection";
import { currentStreak, type Daily, recordOf, resultText } from "./daily";
import { describe, nameOf, shareAction, turnTo } from "./parts";
import { ratingText } from "./rating";
import { Solving } from "./state";

const t = words("puzzles");

const BOOKMARK = "M7 4h10v16l-5-4-5 4z";

function titleOf({ puzzle, daily, task }: Posed): string {
  if (task) return t("task", { number: task.index + 1, count: task.homework.puzzles.length });
  if (daily) return t(daily.isEasy ? "dailyEasy" : "daily");
  return nameOf(puzzle);
}

function aboutText({ posed: { puzzle, daily } }: Solving): string {
  if (isOwn(puzzle)) return "";
  if (daily) {
    const { solved, onTime, told } = recordOf(practice.value, daily) ?? {};
    const count = currentStreak(practice.value, today());
    const streak = solved && onTime && count > 0 && t("streak", { count });
    const about = streak || (told && !onTime ? t("dailyShown") : describe(puzzle));
    return `${formatDay(lang.value, daily.day, { dateStyle: "long" })} · ${about}`;
  }
  return describe(puzzle);
}

function shareResult(daily: Daily) {
  const address = new URL(
    fragmentOf({ screen: "puzzles", params: dayParams(daily) }),
    location.href,
  );
  const text = `${resultText(practice.value, daily)}\n${address}`;
  showDialog((close) => (
    <Dialog title={t("shareResult")} close={close}>
      <CopyField label={t("noSpoilers")} text={text} rows={6} />
      <SendButton text={text} />
    </Dialog>
  ));
}

function onwardAction({ posed, attempt, isSolved, next }: Solving): Action | undefined {
  const { daily, task } = posed;
  if (daily && recordOf(practice.value, daily)?.solved && (isSolved || attempt.isAtStart)) {
    return { label: t("shareResult"), run: () => shareResult(daily) };
  }
  if (!isSolved) return undefined;
  return { label: t(next ? "next" : "all"), run: () => turnTo(next ?? task?.homework.params) };
}

function keepAction({ isRecorded, isSolved, attempt }: Solving, puzzle: OwnPuzzle): Action {
  const keep = () => {
    keepPuzzle(puzzle);
    if (isSolved) recordAttempt(puzzle.link, "solved", attempt.view.standing);
  };
  const remove = () => {
    const run = dropPuzzle(puzzle);
    turnTo();
    notify(t("removed"), { label: t("restore"), run });
  };
  return isRecorded
    ? { label: t("remove"), icon: ICONS.bin, run: remove, destructive: true }
    : { label: t("keep"), icon: BOOKMARK, run: keep };
}

export function SolvingPage({ posed, params }: { posed: Posed; params: Params }) {
  const solving = useMemo(() => new Solving(posed, filterOf(params)), []);
  useTitle(titleOf(posed));
  const { attempt, next } = solving;
  const { puzzle, task, daily } = posed;
  const onward = onwardAction(solving);
  const other = daily && { ...daily, isEasy: !daily.isEasy };
  const tools = [
    shareAction(() => gameOf(puzzle), puzzle.goal),
    next && !solving.isSolved && { label: t("skip"), icon: ICONS.next, run: () => turnTo(next) },
    other && {
      label: t(other.isEasy ? "easier" : "harder"),
      icon: ICONS.puzzles,
      run: () => turnTo(dayParams(other)),
    },
    isOwn(puzzle) && !task && keepAction(solving, puzzle),
  ];
  const wait = task ? 0 : (progress.value.due[idOf(puzzle)] ?? 0) - today();
  const { rule } = attempt.game.options();
  const notes = [
    rule === "renju" && t("renju"),
    (rule === "omok" || rule === "caro") && words("site")(`tip-${rule}`),
    wait > 0 && t(wait === 1 ? "comesBack" : "comesBackIn", { count: wait }),
  ];
  return (
    <AttemptPage
      attempt={attempt}
      actions={[...attempt.actions(lang.value), onward && { ...onward, primary: true }]}
      tools={tools}
    >
      <p class="note">{aboutText(solving)}</p>
      {!isOwn(puzzle) && puzzle.grade > 0 && !task && (
        <p class="note">{ratingText(solving.isRated.value)}</p>
      )}
      <p class="note">{notes.filter(Boolean).join(" ")}</p>
    </AttemptPage>
  );
}
