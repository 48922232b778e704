// The dialogs that start, leave or share a game. Their code loads on demand.
import { resultText } from "../../play/status";
import { onDemand } from "../../ui/notice";
import type { Seat } from "../../wasm/play";
import { companion } from "./companion";
import { describeMatch } from "./describe";
import { match } from "./keeping";
import { boardOptions } from "./state";

export function newGame() {
  onDemand(import("./dialogs/index"), ({ openNewGame }) => openNewGame());
}

/** Asks against which level to play on from a position. */
export function askPlayFrom(save: string, you?: Seat) {
  onDemand(import("./dialogs/index"), ({ openPlayFrom }) => openPlayFrom(save, you));
}

export function askToResign() {
  onDemand(import("./dialogs/index"), ({ openResign }) => openResign());
}

export function shareMatch() {
  if (companion.value?.share()) return;
  const { value: shown } = match;
  const result = resultText(shown, boardOptions.value) || undefined;
  const link = shown.session.link() ?? shown.game.link();
  const request = { ...describeMatch(shown), link, result, onTask: () => shown.act("aid") };
  onDemand(import("../share/dialog"), ({ openShare }) => openShare(request));
}
