// All of the study code, loaded when one of its screens opens or a game ends.
import { adoptStyles } from "../lib/dom";
import type { GameInput, Host } from "../site/feature";
import { connect } from "./client";
import { t } from "./strings";
import css from "./study.css";

export { studyScreen } from "./board/screen";
export { libraryScreen } from "./library-screen";
export { openScreen } from "./open-screen";

adoptStyles(css);

export function keepGame(host: Host, game: GameInput) {
  connect(host)("keep", game).catch(() => host.notify(t(host.lang, "notKept")));
}
