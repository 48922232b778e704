// What the pages of the Puzzles screen share: a puzzle's name, picture and tile.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { lang, words } from "../../locales/text";
import { progress } from "../../store/things/puzzles";
import type { Action } from "../../ui/button";
import { ruleName } from "../../ui/errors";
import { ICONS, Icon } from "../../ui/icon";
import { open, type Params } from "../../ui/navigation";
import { onDemand } from "../../ui/notice";
import { boardOf, Thumbnail } from "../../ui/thumbnail";
import type { Game, Goal } from "../../wasm/play";
import { type AnyPuzzle, idOf, isOwn, type Puzzle, readGame } from "./collection";
import { outcomeOf } from "./selection";

const t = words("puzzles");

export const STOPWATCH = "M4 13.5a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 9v4.5l3 2M9.5 2.5h5M12 2.5v3";
const SIGNS = { solved: "✓", missed: "↻", "answer-shown": "?" };

export function go(params: Params) {
  open("puzzles", { params });
}

/** It takes this puzzle's place, so that Back leads to the list. */
export function turnTo(params?: Params) {
  open("puzzles", { params }, { replace: true });
}

export function shareAction(game: () => Game, goal: Goal): Action {
  const run = () =>
    onDemand(import("../share/dialog"), ({ openShare }) =>
      openShare({ save: game().save(), goal }),
    );
  return { label: words("site")("share"), icon: ICONS.share, run };
}

/** "Easy · Renju · Stop the three" */
export function describe({ grade, rule, theme }: Puzzle): string {
  const parts = [t(`grade${grade}`), rule !== "freestyle" && ruleName(lang.value, rule), t(theme)];
  return parts.filter(Boolean).join(" · ");
}

function numberOf(puzzle: AnyPuzzle): number {
  if (!isOwn(puzzle)) return puzzle.number;
  return progress.value.own.findIndex(({ link }) => link === puzzle.link) + 1;
}

export function nameOf(puzzle: AnyPuzzle): string {
  const number = numberOf(puzzle);
  if (isOwn(puzzle)) return number > 0 ? t("ownPuzzle", { number }) : t("fromGame");
  return t("puzzle", { number });
}

function boardOfPuzzle(puzzle: AnyPuzzle) {
  try {
    return readGame(puzzle, boardOf);
  } catch {
    // A saved link that this release cannot read says why when it is opened.
    return { width: 9, height: 9, cells: [] };
  }
}

/** With no puzzle, it stands for the run. */
export function Picture({ puzzle }: { puzzle?: AnyPuzzle }) {
  const board = useMemo(() => puzzle && boardOfPuzzle(puzzle), [puzzle]);
  if (board) return <Thumbnail board={board} />;
  return (
    <span class="badge puzzle-badge">
      <Icon path={STOPWATCH} />
    </span>
  );
}

export function Figure({ value, label }: { value: number; label: string }) {
  return (
    <p class="puzzle-figure">
      <b>{value}</b>
      {label}
    </p>
  );
}

interface GroupProps {
  name: string;
  title: string;
  tally: string;
  done: number;
  count: number;
  /** The names of the groups that are unfolded. */
  unfolded: Signal<string[]>;
  startsOpen?: boolean;
  /** Is called only once the group is unfolded. */
  children(): ComponentChildren;
}

export function Group({ name, unfolded, startsOpen = false, ...group }: GroupProps) {
  const isOpen = startsOpen || unfolded.value.includes(name);
  const toggled = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (startsOpen) return;
    const others = unfolded.value.filter((other) => other !== name);
    unfolded.value = currentTarget.open ? [...others, name] : others;
  };
  return (
    <details class="card" open={isOpen} onToggle={toggled}>
      <summary>
        {group.title}
        <span class="note">{group.tally}</span>
        <progress max={group.count} value={group.done} aria-hidden="true" />
      </summary>
      {isOpen && group.children()}
    </details>
  );
}

interface TileProps {
  puzzle: AnyPuzzle;
  run(): unknown;
  /** By default, that of the user's progress. */
  state?: keyof typeof SIGNS | null;
  /** In a list with an order of its own. */
  number?: number;
  caption?: string;
  /** Makes it a switch: its place among those that are picked, or 0. */
  picked?: number;
}

function stateOf(puzzle: AnyPuzzle) {
  const { due, recalled } = progress.value;
  if (idOf(puzzle) in due && !recalled[idOf(puzzle)]) return "missed";
  const outcome = outcomeOf(progress.value, puzzle);
  return outcome === "answer-shown" ? outcome : outcome && "solved";
}

export function Tile({ puzzle, run, state = stateOf(puzzle), number, caption, picked }: TileProps) {
  const name = number ? t("puzzle", { number }) : nameOf(puzzle);
  const sign = picked === undefined ? state && SIGNS[state] : picked;
  return (
    <button
      type="button"
      class="puzzle-tile"
      aria-label={caption ? `${name}: ${caption}` : state ? t(`${state}Tile`, { name }) : name}
      aria-pressed={picked === undefined ? undefined : picked > 0}
      onClick={run}
    >
      <Picture puzzle={puzzle} />
      {number ?? numberOf(puzzle)}
      {caption && <small> {caption}</small>}
      {Boolean(sign) && <b data-sign={sign} class={(!picked && state) || undefined} />}
    </button>
  );
}
