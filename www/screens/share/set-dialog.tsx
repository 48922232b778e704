// A set of puzzles, in the user's order, as homework or as a worksheet.
import { useMemo } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { spendTap } from "../../lib/double-tap";
import { lang, withMessages, words } from "../../locales/text";
import type { SetItem } from "../../store/things/my-set";
import { storedRooms } from "../../store/things/rooms";
import { type Action, Actions, Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Dialog } from "../../ui/modal";
import { onDemand } from "../../ui/notice";
import { boardOf, Thumbnail } from "../../ui/thumbnail";
import { sideName } from "../../view/names";
import { Game, loadFull } from "../../wasm/full";
import { checkOf } from "./checks";
import { TitleField } from "./controls";
import { Outputs } from "./outputs";
import { addToMySet, type OpenSet, openSet, placeOf } from "./sets";
import css from "./style.css";
import { flawText, showWorksheet } from "./worksheet";

const t = words("share");

export function AddToSet({ items, beside }: { items: SetItem[]; beside: Action }) {
  const places = items.map(placeOf);
  const disabled = places.every((place) => place === "in");
  const label = t(disabled && items.length > 0 ? "inSet" : "addToSet");
  return (
    <>
      <Actions actions={[{ label, run: () => addToMySet(items), disabled }, beside]} />
      {places.includes("refused") && (
        <p class="note warning" role="alert">
          {t("notAdded")}
        </p>
      )}
    </>
  );
}

function Row({ open, item, number }: { open: OpenSet; item: SetItem; number: number }) {
  const game = useMemo(() => Game.load(item.save), [item.save]);
  const check = checkOf(item);
  const name =
    game.lesson().title || t("toPlay", { side: sideName(lang.value, game.status().turn) });
  const isLast = number === open.set.value.items.length;
  const button = (key: "moveUp" | "moveDown" | "remove", symbol: string, edit: () => unknown) => ({
    label: t(key, { number }),
    symbol,
    run() {
      // Another puzzle's button comes to lie under the finger.
      spendTap();
      edit();
    },
  });
  const actions = [
    { ...button("moveUp", "↑", () => open.move(item, -1)), disabled: number === 1 },
    { ...button("moveDown", "↓", () => open.move(item, 1)), disabled: isLast },
    button("remove", "×", () => open.remove(item)),
  ];
  return (
    <li>
      <Thumbnail board={boardOf(game)} />
      <div>
        <b>{`${number}. ${name}`}</b>
        <p class="note">{t(`goal-${item.goal}`)}</p>
      </div>
      <Actions actions={actions} />
      {check?.flaw && (
        <p class="note warning">
          {flawText(game, check)} {check.line.length === 0 && t("leftOut")}
        </p>
      )}
    </li>
  );
}

/** For puzzles that have just been picked, or with none for the user's own set. */
export async function openHomework(picked?: SetItem[]) {
  await withMessages(lang.value, loadFull());
  adoptStyles(css);
  const open = openSet(picked);
  showDialog((close) => {
    const { title, items } = open.set.value;
    const isEmpty = open.puzzles.value.length === 0;
    const sound = open.checked.value === items.length ? open.sound.value : [];
    const print = { label: t("printWorksheet"), run: () => showWorksheet(open), disabled: isEmpty };
    const query = open.description.value.fragment?.split("?")[1];
    const post = {
      label: words("rooms")("post"),
      run: () => onDemand(import("../rooms/hand-in"), (rooms) => rooms.openPosting(`${query}`)),
    };
    return (
      <Dialog title={t(picked ? "homework" : "mySet")} close={close} class="share">
        <div class="columns">
          <ol class="set">
            {items.map((item, place) => (
              <Row key={item.goal + item.save} open={open} item={item} number={place + 1} />
            ))}
          </ol>
          <div class="stack">
            <TitleField value={title} change={open.rename} />
            {!isEmpty && <Outputs {...open.description.value} />}
            {!isEmpty && query && storedRooms.names().length > 0 && <Button {...post} />}
            {picked ? <AddToSet items={sound} beside={print} /> : <Button {...print} />}
          </div>
        </div>
      </Dialog>
    );
  }, open.stop);
}
