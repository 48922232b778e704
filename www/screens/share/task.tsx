// A puzzle's task, what its check has found, and the way into the user's set.
import { lang, words } from "../../locales/text";
import { failureText } from "../../play/attempt/engine-words";
import { mySet } from "../../store/things/my-set";
import { Select } from "../../ui/fields";
import { AddToSet, openHomework } from "./set-dialog";
import type { Sharing } from "./state";
import { flawText } from "./worksheet";

const t = words("share");
const GOALS = ["tree", "win", "defend", "improve"] as const;

export function TaskField({ sharing }: { sharing: Sharing }) {
  const { goal } = sharing.choices.value;
  const { rightMoves } = sharing.puzzle.value;
  const [game, check, failure] = [sharing.game.value, sharing.check.value, sharing.failure.value];
  const goals = GOALS.filter((each) => each !== "tree" || goal === each || rightMoves.length > 0);
  const verdict = () => {
    if (!check) return failure ? failureText(lang.value, failure) : t("checking");
    if (check.flaw) return flawText(game, check);
    if (goal === "tree") return t("treeAbout", { moves: rightMoves.join(", ") });
    // Whoever shares a puzzle from its own screen may not have solved it yet.
    if (sharing.request.goal) return "";
    return t("answer", { moves: check.line.map(({ x, y }) => game.pointName(x, y)).join(" ") });
  };
  return (
    <>
      <Select
        name="goal"
        label={t("goal")}
        choices={goals.map((each) => [each, t(`goal-${each}`)] as const)}
        value={goal}
        change={(goal) => sharing.choose({ goal })}
      />
      <p class={(check ? check.flaw : failure) ? "note warning" : "note"} role="status">
        {verdict()}
      </p>
    </>
  );
}

export function SetButtons({ sharing }: { sharing: Sharing }) {
  const count = mySet.value.items.length;
  const open = { label: t("openSet", { count }), run: () => openHomework(), disabled: count === 0 };
  return <AddToSet items={sharing.setItems.value} beside={open} />;
}
