import { startJob } from "../../engine/client";
import { h } from "../../lib/dom";
import { codedError } from "../../lib/errors";
import { randomId } from "../../library/revision";
import { siteText, dialogsText as t } from "../../locales/text";
import { openDialog } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import { Game, type Opponent, type Seat, Session, type TimeControl } from "../../wasm/play";
import type { Shell } from "../shell";
import {
  type Choices,
  clockOf,
  gameOptions,
  lastChoices,
  rememberChoices,
  withDefaults,
} from "./game-choices";
import { GameForm } from "./game-form";
import { openHelp } from "./help";
import { savedGames } from "./saved-games";

function opponentOf({ opponent, level, you }: Choices): Opponent {
  if (opponent === "human") return { kind: "human" };
  if (opponent === "link")
    return { kind: "link", you: you as Seat, series: randomId(), round: 1, shared: null };
  return { kind: "computer", you: you as Seat, level: Number(level) };
}

/** Returns whether the game's rules allow that start. */
async function playStart(game: Game, from: string): Promise<boolean> {
  if (from !== "balanced") return game.playNamed(from) === "played";
  if (game.opening()) return false;
  const start = await startJob("balanced", game).result;
  return start?.moves.every(({ x, y }) => game.click(x, y) === "played") ?? false;
}

/** The game that the choices describe, with the stones that it starts from. */
async function gameOf(choices: Choices): Promise<Game> {
  const game = new Game(gameOptions(choices));
  if (!choices.from || (await playStart(game, choices.from))) return game;
  throw codedError("bad-start", "These rules do not allow that start.");
}

function begin(site: Shell, choices: Choices, game: Game, clock: TimeControl | null) {
  rememberChoices(choices);
  site.close();
  if (choices.opponent !== "live") {
    site.begin(new Session(game, { opponent: opponentOf(choices), clock }));
    return;
  }
  const terms = { you: choices.you as Seat, clock };
  for (const feature of site.features) feature.playFriend?.(site, game, terms);
}

export function openNewGame(site: Shell): HTMLDialogElement {
  const { lang, match } = site;
  const last = lastChoices(lang);
  // The ladder may have led to another level since.
  const parts = new GameForm(lang, { ...last, level: `${match.view.level ?? last.level}` });
  const problem = h("p", { class: "bad", role: "alert" });
  const submit = h("button", { class: "primary", autofocus: true }, t(lang, "start"));
  const read = () => withDefaults(Object.fromEntries(new FormData(form)));

  const refresh = () => {
    const choices = read();
    problem.textContent = "";
    parts.follow(choices, site.viewOptions(gameOptions(choices)).look);
  };

  const start = async (event: Event) => {
    event.preventDefault();
    const choices = read();
    submit.disabled = true;
    try {
      const clock = clockOf(choices);
      const game = await gameOf(choices);
      if (dialog.open) begin(site, choices, game, clock);
    } catch (error) {
      problem.textContent = explain(lang, error);
    }
    submit.disabled = false;
  };

  const other = match.view.unfinished
    ? { label: t(lang, "resume"), run: () => site.close() }
    : { label: siteText(lang, "help"), run: () => openHelp(site) };
  const quiet = h("button", { type: "button", class: "quiet", onclick: other.run }, other.label);
  const form: HTMLFormElement = h(
    "form",
    { novalidate: true, oninput: refresh, onchange: refresh, onsubmit: start },
    ...parts.controls,
    h("div", { class: "foot" }, problem, h("div", { class: "actions" }, quiet, submit)),
  );
  refresh();
  const dialog = openDialog(lang, siteText(lang, "newGame"), form, ...savedGames(site, false));
  return dialog;
}
