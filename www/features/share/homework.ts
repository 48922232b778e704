// A set of puzzles, in her order, as homework or as a worksheet.
import { adoptStyles, fill, h } from "../../lib/dom";
import { spendTap } from "../../lib/double-tap";
import { shareText as t, withMessages } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import type { Host } from "../../ui/host";
import { sideName } from "../../view/names";
import { thumbnail } from "../../view/thumbnail";
import { Game, loadFull } from "../../wasm/full";
import { homeworkFragment, MOST_HOMEWORK } from "../puzzles/homework-address";
import { titleField } from "./controls";
import type { Shared } from "./excerpt";
import { addToSet, editSet, isSame, type PuzzleSet, readSet, type SetItem } from "./kept-set";
import { note, Outputs } from "./outputs";
import css from "./share.css";

interface Source {
  read(): PuzzleSet;
  edit(edit: (set: PuzzleSet) => PuzzleSet): void;
  /** Whether it is her own set, which stays on the device. */
  isKept: boolean;
}

function puzzleOf({ save, goal }: SetItem): Game {
  return Game.load(save).asPuzzle(goal);
}

function sharedOf({ title, items }: PuzzleSet): Shared {
  const puzzles = items.map(puzzleOf);
  // The Puzzles screen takes those that the engine judges, and shows no marks or comments.
  const bare = items.flatMap(({ save, goal }, place) => {
    const puzzle = puzzles[place];
    const saysMore = goal === "tree" || puzzle?.isAnnotated() || puzzle?.lesson().title;
    return saysMore ? [] : [{ link: Game.load(save).link(), goal }];
  });
  const isBare = bare.length === items.length && items.length <= MOST_HOMEWORK;
  const attributes = { mode: "puzzle" };
  return {
    embedded: {
      attributes: { ...attributes, save: "homework", style: "max-width:420px" },
      record: puzzles.map((puzzle) => puzzle.embedding().record).join("\n"),
      title,
    },
    linked: {
      attributes,
      record: puzzles.map((puzzle) => puzzle.linkWithNotes()).join(" "),
      title,
    },
    fragment: isBare ? homeworkFragment(bare, title).slice(1) : undefined,
  };
}

function movedUp(items: SetItem[], item: SetItem): SetItem[] {
  const place = items.findIndex((each) => isSame(each, item));
  const rest = items.filter((_, index) => index !== place);
  return place < 1 ? items : [...rest.slice(0, place - 1), item, ...rest.slice(place - 1)];
}

async function openSet(host: Host, source: Source): Promise<HTMLDialogElement> {
  await withMessages(host.lang, loadFull());
  adoptStyles(css);
  const { lang } = host;
  const list = h("ol", { class: "share-set", tabindex: -1 });
  const outputs = new Outputs(lang);
  const buttons = new ButtonRow();
  const editItems = (edit: (items: SetItem[]) => SetItem[]) => {
    spendTap();
    source.edit((set) => ({ ...set, items: edit(set.items) }));
    render();
    list.focus({ preventScroll: true });
  };

  const row = (item: SetItem, place: number, items: SetItem[]) => {
    const puzzle = puzzleOf(item);
    const { width, height } = puzzle;
    const side = sideName(lang, puzzle.status().turn);
    const number = place + 1;
    const up = (moved?: SetItem) => () => moved && editItems((all) => movedUp(all, moved));
    const remove = () => editItems((all) => all.filter((each) => !isSame(each, item)));
    const next = items[place + 1];
    const controls = new ButtonRow();
    controls.show([
      { label: t(lang, "moveUp", { number }), symbol: "↑", run: up(item), disabled: place === 0 },
      { label: t(lang, "moveDown", { number }), symbol: "↓", run: up(next), disabled: !next },
      { label: t(lang, "remove", { number }), symbol: "×", run: remove },
    ]);
    const name = h("b", {}, `${number}. ${puzzle.lesson().title || t(lang, "toPlay", { side })}`);
    const words = h("div", {}, name, note(t(lang, `goal-${item.goal}`)));
    return h(
      "li",
      {},
      thumbnail({ width, height, cells: puzzle.cells() }),
      words,
      controls.element,
    );
  };
  const print = () => {
    const { title, items } = source.read();
    const puzzles = items.map((item) => ({ game: puzzleOf(item), goal: item.goal }));
    withMessages(lang, import("../print/worksheet"))
      .then(({ printWorksheet }) => printWorksheet(host, title, puzzles))
      .catch((error) => host.complain(error));
  };
  const keep = () => {
    addToSet(source.read().items);
    render();
  };
  const render = () => {
    const set = source.read();
    if (set.items.length === 0) return dialog.close();
    fill(list, ...set.items.map(row));
    outputs.show(sharedOf(set));
    const mine = readSet().items;
    const disabled = set.items.every((item) => mine.some((known) => isSame(known, item)));
    buttons.show([
      { label: t(lang, "printWorksheet"), run: print },
      !source.isKept && { label: t(lang, disabled ? "inSet" : "addToSet"), run: keep, disabled },
    ]);
  };
  const title = titleField(lang, source.read().title, (text) => {
    source.edit((set) => ({ ...set, title: text }));
    outputs.show(sharedOf(source.read()));
  });

  const side = h("div", { class: "share-stack" }, title, outputs.element, buttons.element);
  const body = h("div", { class: "share-tab" }, list, side);
  const dialog = openDialog(lang, t(lang, source.isKept ? "mySet" : "homework"), body);
  dialog.classList.add("share");
  render();
  return dialog;
}

export function openMySet(host: Host): Promise<HTMLDialogElement> {
  return openSet(host, { read: readSet, edit: editSet, isKept: true });
}

/** For puzzles that she has just picked. */
export async function openHomework(host: Host, items: SetItem[]) {
  let set: PuzzleSet = { title: "", items };
  const edit: Source["edit"] = (change) => {
    set = change(set);
  };
  await openSet(host, { read: () => set, edit, isKept: false });
}
