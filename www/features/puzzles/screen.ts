// The Puzzles screen: the page that its address names.
import { adoptStyles } from "../../lib/dom";
import { puzzlesText as t } from "../../locales/text";
import type { Screen } from "../../ui/host";
import { filterOf, posedAt } from "./address";
import { calendarPage } from "./calendar";
import { homeworkAt } from "./homework";
import { homeworkPage } from "./homework-page";
import { hubPage } from "./hub";
import { pickerPage } from "./picker";
import css from "./puzzles.css";
import { runPage } from "./run-page";
import { Solving } from "./solving";

export const puzzlesScreen: Screen = (root, host, input) => {
  adoptStyles(css);
  const { params, data } = input;
  if (params.view === "run") return runPage(root, host, data);
  if (params.view === "calendar") return calendarPage(root, host, params);
  if (params.view === "pick") return pickerPage(root, host, params);
  if (params.set !== undefined) {
    const homework = homeworkAt(params);
    const index = Number(params.at) - 1;
    const puzzle = homework.puzzles[index];
    if (!puzzle) return homeworkPage(root, host, homework);
    return new Solving(root, host, { puzzle, task: { homework, index } }, filterOf(params));
  }
  const posed = posedAt(params);
  if (posed === undefined) return hubPage(root, host, input);
  if (posed !== "unknown") return new Solving(root, host, posed, filterOf(params));
  host.setParams({});
  host.notify(t(host.lang, "noSuchPuzzle"));
  return hubPage(root, host, { params: {} });
};
