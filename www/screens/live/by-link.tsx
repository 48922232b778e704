// A game with a distant friend, by a link for every move. The session judges each link.
import { words } from "../../locales/text";
import { linkToSend } from "../../play/actions";
import { resultText } from "../../play/status";
import { randomId } from "../../store/ids";
import { liveSeats } from "../../store/things/live";
import { Actions } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { CopyField } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { addressOf } from "../../ui/navigation";
import { notify } from "../../ui/notice";
import { viewOptions } from "../../ui/settings";
import { type Game, type Invitation, type Seat, Session, type SessionEvent } from "../../wasm/play";
import { begin, findSession, match, resume, updateSession } from "../play/keeping";
import { warnOfLink } from "../play/state";

const t = words("live");
const siteWords = words("site");

export function beginByLink(board: Game, you: Seat) {
  const opponent = { kind: "link", you, series: randomId(), round: 1, shared: null } as const;
  begin(new Session(board, { opponent }));
}

/** Puts a game by link on the board. If it was a live game, that ends here. */
function show(session: Session) {
  const { opponent } = session.terms();
  const seat = liveSeats.at(opponent?.kind === "link" ? opponent.series : "");
  if (seat.peek()) seat.set(undefined);
  begin(session);
}

/** Goes on with the live game that is on the board. */
export function continueByLink() {
  const session = Session.load(match.value.session.save());
  if (session) show(session.byLink());
}

export async function sendLink() {
  const shown = match.value;
  const link = linkToSend(shown);
  if (!link) return;
  const url = addressOf(link);
  try {
    await navigator.share({ text: t(shown.over ? "resultLink" : "moveLink"), url });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
    try {
      await navigator.clipboard.writeText(url);
      notify(t("linkCopied"));
    } catch {
      showDialog((close) => (
        <Dialog title={siteWords("send")} close={close}>
          <CopyField label={t("copyYourself")} text={url} rows={3} />
        </Dialog>
      ));
    }
  }
  shown.act({ send: link });
}

/** It is refused unless the link is this game and the friend's own steps. */
function receive(session: Session, link: string): SessionEvent[] {
  const friend = session.view().you === "first" ? "second" : "first";
  return session.apply(friend, { receive: link }, Date.now());
}

/** Takes in the end of an earlier round. Returns how it went, if that is news. */
function catchUp(id: string, link: string): string | undefined {
  const session = findSession(id)?.byLink();
  const events = session ? receive(session, link) : [];
  if (!session || events[0]?.type === "refused") return undefined;
  updateSession(id, session);
  if (!events.some(({ type }) => type === "ended")) return undefined;
  const game = session.game();
  return resultText({ game, view: session.view() }, viewOptions(game.options()));
}

export function openFriendLink(link: string, invitation: Invitation) {
  const { series, round, previous } = invitation;
  const result = previous && catchUp(`${series}.${round - 1}`, previous);
  openRound(link, invitation);
  // It is the only sight of that result, so it stays until the next link.
  if (result) warnOfLink(t("lastRound", { result }));
}

function openRound(link: string, { series, round }: Invitation) {
  const idOf = (number: number) => `${series}.${number}`;
  let latest = round;
  while (findSession(idOf(latest + 1))) latest++;
  const saved = findSession(idOf(latest));
  if (saved && latest > round) {
    catchUp(idOf(round), link);
    resume(idOf(latest));
    return warnOfLink(t("older-link"));
  }

  const before = findSession(idOf(round - 1))?.byLink();
  const session = saved?.byLink() ?? Session.invited(link, before?.save());
  if (!session) return;
  const take = (events: SessionEvent[]) => {
    show(session);
    match.value.take(events);
  };
  const events = receive(session, link);
  if (events[0]?.type !== "refused") return take(events);
  const { refusal } = events[0];
  // A friend who goes on by link may lack the last move of the live game.
  const isBehind = refusal.code === "older-link" && !session.view().ending;
  // One who has lost on time meanwhile can only be told by link.
  if (isBehind || refusal.code === "time-up") show(session);
  else if (saved) resume(idOf(latest));
  if (refusal.code === "older-link") return warnOfLink(t(refusal.code));
  if (refusal.code === "own-link") return void notify(t(refusal.code));
  const number = "number" in refusal ? refusal.number : 0;
  askToAdopt(t(t.has(refusal.code) ? refusal.code : "unrelated", { number }), () =>
    take(session.apply(session.view().you ?? "first", { adopt: link }, Date.now())),
  );
}

function askToAdopt(reason: string, adopt: () => void) {
  showDialog((close) => {
    const accept = () => {
      close();
      adopt();
    };
    const actions = [
      { label: t("useLink"), run: accept },
      { label: t("keepMine"), run: close, primary: true, autofocus: true },
    ];
    return (
      <Dialog title={t("linkDiffers")} close={close}>
        <p>{reason}</p>
        <Actions actions={actions} />
      </Dialog>
    );
  });
}
