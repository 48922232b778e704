// The Review screen: the list of a game's key moments, or a second go at one of them.
import { adoptStyles } from "../../lib/dom";
import type { Screen } from "../../ui/host";
import { Overview } from "./overview";
import { Retry } from "./retry";
import css from "./review.css";
import { gameOf, moveIn, Reviewed } from "./reviewed";

export const reviewScreen: Screen = (root, host, input) => {
  const { params } = input;
  const game = gameOf(input);
  if (!game) {
    host.setParams({});
    host.back();
    return { update() {}, dispose() {} };
  }
  adoptStyles(css);
  const you = input.you ?? (["black", "white"] as const).find((side) => side === params.you);
  const reviewed = Reviewed.of(game, you);
  const moment = reviewed.momentAt(moveIn(params.try));
  if (moment) return new Retry(root, host, game, reviewed, moment);
  return new Overview(root, host, game, reviewed, params);
};
