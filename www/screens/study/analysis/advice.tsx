// What to play, choose, declare, offer or select at a stage of an opening rule.
import type { OpeningOption } from "../../../engine/client";
import { choiceLabel } from "../../../play/actions";
import { Chips } from "../parts";
import { game, move, options, play } from "../state";
import { estimate, nameOfPoint, t } from "../words";
import { advice } from "./state";

function nameOf({ action }: OpeningOption): string {
  if (action === "pass") return t("pass");
  return "place" in action ? nameOfPoint(action.place) : choiceLabel(action.choose, options.value);
}

function take({ action }: OpeningOption) {
  if (action === "pass") return;
  if ("place" in action) play(action.place);
  else move({ kind: "choose", choice: action.choose });
}

export function Advice() {
  const step = game.value.opening()?.step;
  if (!advice.value?.options.length || !step) return null;
  const { options: all, isFromBook } = advice.value;
  const advised = all.filter(({ isAdvised }) => isAdvised).map(nameOf);
  const actions = all.map((option) => ({
    label: `${nameOf(option)} · ${estimate(option.chance)}`,
    run: () => take(option),
  }));
  return (
    <div class="advice">
      <p class="finding">{t(`advice-${step}`, { advised: advised.join(", ") })}</p>
      <Chips caption={t(isFromBook ? "adviceByGuide" : "adviceBySearch")} actions={actions} />
    </div>
  );
}
