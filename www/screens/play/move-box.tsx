// The box for typed moves. Rust reads the text; this shows the ghost stone and acts on it.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../locales/text";
import type { Match } from "../../play/match";
import { refusalRemark } from "../../play/status";
import { Form } from "../../ui/form";
import { pointName } from "../../view/scene";
import { match } from "./keeping";
import { newGame } from "./open-dialogs";
import { aim } from "./state";

const t = words("site");
const playWords = words("play");
const LONGEST_QUOTE = 20;

/** A touch screen hides the box, until it is asked for in the menu. */
export const isMoveBoxWanted = signal(false);

/** The centre of the board, written both ways. */
function examples({ game: { width, height } }: Match) {
  const [x, y] = [width >> 1, height >> 1];
  return { name: pointName({ x, y }, height), numbers: `${y + 1} ${x + 1}` };
}

/** Returns whether the text has been used up. */
async function enter(shown: Match, line: string): Promise<boolean> {
  const typed = shown.game.parseTyped(line);
  const { revision } = shown;
  if (typed.kind === "quit") {
    newGame();
    return true;
  }
  if (typed.kind === "point") await shown.pick({ x: typed.x, y: typed.y });
  else if (typed.kind === "pass") shown.play(null);
  else if (typed.kind === "off-board") shown.say(refusalRemark(shown, "off-board", null));
  else if (typed.kind === "unreadable") {
    const values = { text: line.trim().slice(0, LONGEST_QUOTE), ...examples(shown) };
    shown.say({ tone: "bad", text: () => t("unreadable", values) });
  } else if (typed.kind === "undo" && shown.act("undo")) {
    shown.say({ tone: "bad", text: () => playWords("nothingToUndo") });
  }
  return shown.revision !== revision || !(shown.remark?.tone || shown.over);
}

export function MoveBox() {
  const { value: shown } = match;
  const box = useRef<HTMLInputElement>(null);
  const preview = () => {
    const typed = shown.game.parseTyped(box.current?.value ?? "");
    aim.value = { point: typed.kind === "point" ? typed : undefined };
  };
  const submit = async () => {
    const input = box.current as HTMLInputElement;
    const line = input.value;
    aim.value = {};
    const isUsed = await enter(shown, line);
    if (input.value !== line) return;
    // What was refused or warned of stays, selected, to be entered again, mended or typed over.
    if (isUsed) input.value = "";
    else input.select();
  };
  // The opponent's move takes the ghost stone away.
  useLayoutEffect(() => {
    if (box.current?.value && box.current.matches(":focus")) preview();
  }, [shown.game]);
  useLayoutEffect(() => {
    if (isMoveBoxWanted.value) box.current?.focus();
  }, [isMoveBoxWanted.value]);
  return (
    <Form class={isMoveBoxWanted.value ? undefined : "folded"} submit={submit}>
      <input
        ref={box}
        id="typed"
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        placeholder={t("typeHint", examples(shown))}
        aria-label={t("typeLabel")}
        onInput={preview}
      />
    </Form>
  );
}
