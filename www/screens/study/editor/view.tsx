// The position editor's controls. It only collects stones: the referee sees them at Done.
import { Actions } from "../../../ui/button";
import { bound, Segments } from "../../../ui/fields";
import { ICONS } from "../../../ui/icon";
import { confirmAction } from "../../../ui/modal";
import type { Brush } from "../../../wasm/full";
import { RuleSelect, SizeSelect } from "../../games/board-fields";
import { IconButton, Note } from "../parts";
import { sideChoices, t } from "../words";
import { brush, discard, editDraft, finish, history, isChanged, redo, undo } from "./state";

const SHIFTS = [
  { name: "left", dx: -1, dy: 0, icon: "M19 12H5m6-6-6 6 6 6" },
  { name: "up", dx: 0, dy: -1, icon: "M12 19V5m-6 6 6-6 6 6" },
  { name: "down", dx: 0, dy: 1, icon: "M12 5v14m-6-6 6 6 6-6" },
  { name: "right", dx: 1, dy: 0, icon: "M5 12h14m-6-6 6 6-6 6" },
] as const;

export function Editor() {
  const now = history.value;
  if (!now) return null;
  const { draft, black, white, isOver, shifts, sides, rules } = now.shown;
  const cancel = () =>
    isChanged(now) ? confirmAction(t("discardDraft"), t("discard"), discard) : discard();
  const wholeBoard = [
    { label: t("swapColours"), run: () => editDraft({ kind: "swap-colours" }) },
    { label: t("clear"), run: () => editDraft({ kind: "clear" }) },
  ];
  const endings = [
    { label: t("cancel"), run: cancel },
    { label: t("done"), run: finish, primary: true },
  ];
  return (
    <section class="study-editor">
      <div class="study-section">
        <Segments<Brush>
          name="brush"
          label={t("brush")}
          choices={[["alternate", t("alternate")], ...sideChoices(), ["erase", t("draw-erase")]]}
          {...bound(brush)}
        />
        <div class="editor-tools">
          <IconButton icon={ICONS.undo} label={t("undo")} run={undo} disabled={!now.earlier[0]} />
          <IconButton icon={ICONS.redo} label={t("redo")} run={redo} disabled={!now.later[0]} />
          <Note>{t("shift")}</Note>
          {SHIFTS.map(({ name, dx, dy, icon }) => (
            <IconButton
              key={name}
              icon={icon}
              label={t(`shift-${name}`)}
              run={() => editDraft({ kind: "shift", dx, dy })}
              disabled={!shifts.some(([x, y]) => x === dx && y === dy)}
            />
          ))}
        </div>
        <Note>{t(isOver ? "draftOver" : "draftStones", { black, white })}</Note>
        <Segments
          name="turn"
          label={t("toMove")}
          choices={sideChoices()}
          value={draft.turn}
          change={(turn) => editDraft({ kind: "turn", turn })}
        />
        <div class="study-fields">
          <SizeSelect
            board={draft}
            sides={sides}
            change={({ width }) => editDraft({ kind: "size", side: width })}
          />
          <RuleSelect
            board={draft}
            rules={rules}
            change={(rule) => editDraft({ kind: "rule", rule })}
          />
        </div>
        <Actions actions={wholeBoard} />
        <Note>{t(draft.again ? "draftAgain" : "draftNew")}</Note>
      </div>
      <Actions actions={endings} />
    </section>
  );
}
