// The New board dialog: an empty board with the size, rule and opening rule of a score sheet.
import { useSignal } from "@preact/signals";
import { lang, words } from "../../locales/text";
import { lists } from "../../play/lists";
import { Actions } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { explain } from "../../ui/errors";
import { Select } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { Game, type Opening } from "../../wasm/play";
import { RuleSelect, SizeSelect } from "../games/board-fields";
import { openBoard, view } from "./state";
import { t } from "./words";

const dialogsText = words("dialogs");
const nameOf = words("errors");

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
      openBoard(new Game(board.value).save());
    } catch (error) {
      problem.value = explain(lang.value, error);
    }
  };
  return (
    <>
      <div class="study-fields">
        <SizeSelect board={board.value} change={change} />
        <RuleSelect board={board.value} change={(rule) => change({ rule })} />
      </div>
      <Select<Opening | "">
        name="opening"
        label={dialogsText("opening")}
        choices={[
          ["", dialogsText("noOpening")],
          ...lists().openings.map((it) => [it, nameOf(it)] as const),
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
