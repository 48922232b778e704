// The study board's rows of buttons.

import type { Ask } from "../../library/client";
import { playText, studyText as t } from "../../locales/text";
import { choiceLabel } from "../../play/actions";
import type { Action } from "../../ui/buttons";
import type { Host } from "../../ui/host";
import { explainRecord } from "../../ui/record-errors";
import { openDetails, openExport } from "./dialogs";
import type { Position } from "./position";
import type { Command } from "./screen";

/** Stepping is never disabled: losing the focus at the end of the line would strand a keyboard. */
export function stepActions(
  { view, game, options: { lang } }: Position,
  { host, command }: Tools,
): Action[] {
  const steps = [
    ["first", "«", -Infinity],
    ["previous", "‹", -1],
    ["next", "›", 1],
    ["last", "»", Infinity],
  ] as const;
  return [
    ...steps.map(([key, symbol, nodes]) => ({
      label: t(lang, key),
      symbol,
      run: () => command("step", nodes),
    })),
    {
      label: t(lang, "playFromHere"),
      run: () => host.playFrom(view.position),
      primary: true,
      disabled: Boolean(game.status().result),
    },
  ];
}

export function choiceActions(position: Position, command: Command): Action[] {
  return (position.game.opening()?.options ?? []).map((choice) => ({
    label: choiceLabel(choice, position.options),
    run: () => command("choose", choice),
  }));
}

export interface Tools {
  host: Host;
  ask: Ask;
  command: Command;
  edit(): void;
}

export function toolActions(
  { view, game, options: { lang } }: Position,
  { host, ask, command, edit }: Tools,
) {
  const { summary, position } = view;
  const { black, white } = summary;
  const review = () =>
    ask("wholeLine").then(
      (save) => host.open("review", { save, black: black || undefined, white: white || undefined }),
      (error) => host.notify(explainRecord(lang, error)),
    );
  return [
    { label: t(lang, "review"), run: review, disabled: !view.line.some(({ point }) => point) },
    { label: t(lang, "editPosition"), run: edit },
    { label: t(lang, "rotate"), run: () => command("rotate") },
    { label: t(lang, "mirror"), run: () => command("mirror") },
    { label: t(lang, "details"), run: () => openDetails(lang, command, summary) },
    { label: t(lang, "export"), run: () => openExport(lang, ask, summary) },
    { label: t(lang, "share"), run: () => host.share(position) },
    summary.rule === "renju" && {
      label: playText(lang, "pass"),
      run: () => command("pass"),
      disabled: !game.details().canPass,
    },
  ];
}
