// The New board dialog: an empty board with the size, rule and opening rule of a score sheet.
import { useSignal } from "@preact/signals";
import { lang, words } from "../../locales/text";
import { lists } from "../../play/lists";
import { Actions } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { explain } from "../../ui/errors";
import { Select } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { Game, type Opening, type Rule } from "../../wasm/play";
import { openEmptyBoard, view } from "./state";
import { t } from "./words";

const LARGEST = 26;
const dialogsText = words("dialogs");
const nameOf = words("errors");

interface BoardFieldsProps {
  board: { width: number; height: number; rule: Rule };
  /** Of the square boards to choose from. */
  sides: number[];
  rules: Rule[];
  changeSize(width: number, height: number): void;
  changeRule(rule: Rule): void;
}

export function BoardFields({ board, sides, rules, changeSize, changeRule }: BoardFieldsProps) {
  const now = `${board.width}×${board.height}`;
  const sizes = new Set([...sides.map((side) => `${side}×${side}`), now]);
  return (
    <div class="study-fields">
      <Select
        name="size"
        label={t("size")}
        choices={[...sizes].map((size) => [size, size])}
        value={now}
        change={(size) => changeSize(...(size.split("×").map(Number) as [number, number]))}
        disabled={sides.length === 0}
      />
      <Select
        name="rule"
        label={t("rule")}
        choices={rules.map((rule) => [rule, nameOf(rule)])}
        value={board.rule}
        change={changeRule}
      />
    </div>
  );
}

/** It starts from the rules of the game on the board. */
function NewBoard() {
  const { width, height, k, rule, opening } = view.value.row;
  const board = useSignal({ width, height, k, rule, opening });
  const problem = useSignal("");
  const change = (part: Partial<typeof board.value>) => {
    board.value = { ...board.value, ...part };
  };
  const start = () => {
    try {
      openEmptyBoard(new Game(board.value).save());
    } catch (error) {
      problem.value = explain(lang.value, error);
    }
  };
  const { rules, rulesForAnyK, openings } = lists();
  return (
    <>
      <BoardFields
        board={board.value}
        sides={Array.from({ length: LARGEST - k + 1 }, (_, index) => k + index)}
        rules={k === 5 ? rules : rulesForAnyK}
        changeSize={(width, height) => change({ width, height })}
        changeRule={(rule) => change({ rule })}
      />
      <Select<Opening | "">
        name="opening"
        label={dialogsText("opening")}
        choices={[
          ["", dialogsText("noOpening")],
          ...openings.map((it) => [it, nameOf(it)] as const),
        ]}
        value={board.value.opening ?? ""}
        change={(chosen) => change({ opening: chosen || null })}
      />
      <p class="note bad" role="alert">
        {problem.value}
      </p>
      <Actions actions={[{ label: t("start"), run: start, primary: true }]} />
    </>
  );
}

export function openNewBoard() {
  showDialog((close) => (
    <Dialog title={t("newBoard")} close={close}>
      <NewBoard />
    </Dialog>
  ));
}
