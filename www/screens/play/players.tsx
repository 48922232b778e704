// The two players' cards: colour, name, whose turn it is, score and clock.
import { useEffect, useState } from "preact/hooks";
import { lang, words } from "../../locales/text";
import type { Match } from "../../play/match";
import { classes } from "../../ui/button";
import { Face } from "../../ui/face";
import { sideName } from "../../view/names";
import type { ClockView, PlayerView } from "../../wasm/play";
import { clockText, isLow, timeLeft } from "./clock";
import { companion } from "./companion";
import { computerName, playerName } from "./describe";
import { match } from "./keeping";
import { vibrate } from "./sound";
import { boardOptions } from "./state";

const t = words("site");
const TICK_MS = 200;

interface Seated {
  shown: Match;
  player: PlayerView;
}

function Clock({ shown, player, clock }: Seated & { clock: ClockView }) {
  const [, tick] = useState(0);
  const isRunning = player.toAct && clock.since !== null;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      shown.watchClock();
      tick(Date.now());
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [shown, isRunning]);

  const left = timeLeft(player, clock, Date.now());
  const low = isLow(left, clock);
  const isUrgent = low && player.toAct && shown.yourTurn;
  useEffect(() => {
    if (isUrgent) vibrate("lowTime");
  }, [isUrgent]);
  return (
    <>
      <span class={classes("clock", low && "low")} role="timer" title={low ? t("lowTime") : ""}>
        {clockText(left)}
      </span>
      <span class="unseen" role="alert">
        {isUrgent && t("lowTime")}
      </span>
    </>
  );
}

function Card({ shown, player }: Seated) {
  const { clock, ending } = shown.view;
  const { toAct, wins, seat, role, colour, settled } = player;
  const { look } = boardOptions.value;
  const level = role === "computer" ? shown.view.level : null;
  const side = sideName(lang.value, colour, look);
  const held = settled ? side : t("forNow", { side });
  const name = level === null ? playerName(shown, player) : computerName(shown.view);
  const told = companion.value?.playerNote(seat);
  const usual = level === null || !settled ? name !== held && held : t("computer");
  const note = told?.text ?? (!clock && (toAct ? t("toAct") : usual));
  const piece = classes("piece", look, colour, !settled && "unsettled");
  return (
    <div
      class={classes("player", ending?.winner === seat && "winner")}
      aria-current={toAct || undefined}
    >
      <span class="avatar">
        {level !== null && <Face level={level} />}
        <span class={piece} role="img" aria-label={held}>
          {look === "paper" && side}
        </span>
      </span>
      <span class="who">
        <span class="name">{role === "you" && player.name ? `${t("you")} (${name})` : name}</span>
        {clock && <Clock shown={shown} player={player} clock={clock} />}
        {note && (
          <small class={told?.class} title={told?.text}>
            {note}
          </small>
        )}
      </span>
      <b role="img" aria-label={t("wins", { count: wins })}>
        {wins}
      </b>
    </div>
  );
}

export function Players() {
  const { value: shown } = match;
  return (
    <div class="players">
      <div>
        {shown.view.players.map((player) => (
          <Card key={player.seat} shown={shown} player={player} />
        ))}
      </div>
    </div>
  );
}
