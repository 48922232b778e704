// The dialogs of a live game: waiting for it, its links, the player's name, and the phrases.
import { effect } from "@preact/signals";
import { generate } from "lean-qr/nano";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { liveSettings } from "../../store/things/live";
import { Actions, type MaybeAction } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Checkbox, CopyField, Field } from "../../ui/fields";
import { ICONS } from "../../ui/icon";
import { Dialog } from "../../ui/modal";
import { addressOf, open } from "../../ui/navigation";
import { newGame } from "../play/open-dialogs";
import { invitationLink, seatLink, watchingLink } from "./links";
import type { LiveGame } from "./live-game";
import css from "./style.css";

const t = words("live");
const siteWords = words("site");
const LONGEST_NAME = 24;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

adoptStyles(css);

/** Opens a dialog that closes by itself once `isDone`, which may read signals. */
function showUntil(isDone: () => unknown, ...[content, ended]: Parameters<typeof showDialog>) {
  let stop = () => {};
  const close = showDialog(content, () => {
    stop();
    ended?.();
  });
  stop = effect(() => {
    if (isDone()) queueMicrotask(close);
  });
}

function waitingText({ isElsewhere, outage, view }: LiveGame): string {
  if (isElsewhere) return t("elsewhere");
  if (view.value?.trouble === "newer") return t("trouble-newer");
  return t(outage ?? (view.value?.stage === "not-found" ? "not-found" : "connecting"));
}

export function roomAction({ secrets: { room } }: LiveGame): MaybeAction {
  const run = () => open("rooms", { params: room });
  return room && { label: words("rooms")("backToRoom"), run, primary: true };
}

/** Stays until the game has arrived, or the user gives up. Either way it then calls `ended`. */
export function openWaiting(game: LiveGame, how: { ended(): void; byLink?(): void }) {
  const content = (close: () => void) => {
    const playByLink = () => {
      close();
      (how.byLink ?? newGame)();
    };
    const mayUseLink = game.outage && !game.secrets.arranged;
    const actions = [
      roomAction(game) || { label: siteWords("cancel"), run: close },
      mayUseLink && { label: t("byLink"), run: playByLink, primary: true },
    ];
    return (
      <Dialog title={t("title")} close={close}>
        <p role="status">{waitingText(game)}</p>
        {mayUseLink && <p class="note">{t("byLinkAdvice")}</p>}
        <Actions actions={actions} />
      </Dialog>
    );
  };
  showUntil(() => game.round.value, content, how.ended);
}

interface LinkProps {
  fragment: string;
  message?: string;
  /** False for a link that may be too long for a QR code. */
  hasCode?: boolean;
}

/** A link in each form in which it can be passed on. Without a `message` it is not for sending. */
export function Link({ fragment, message, hasCode = true }: LinkProps) {
  const url = addressOf(fragment);
  // If the share sheet is closed or refuses, the link is still there to copy.
  const run = () => navigator.share({ text: message, url }).catch(() => {});
  const draw = (canvas: HTMLCanvasElement | null) => {
    if (canvas) generate(url).toCanvas(canvas);
  };
  return (
    <>
      {hasCode && <canvas class="qr" role="img" aria-label={t("qr")} ref={draw} />}
      {message && "share" in navigator && (
        <Actions actions={[{ label: t("send"), icon: ICONS.share, run, primary: true }]} />
      )}
      <CopyField label={t("link")} text={url} rows={4} />
      {THIS_COMPUTER.test(location.hostname) && <p class="note">{t("onlyHere")}</p>}
    </>
  );
}

function NameField({ game, autofocus }: { game: LiveGame; autofocus?: boolean }) {
  const change = (name: string) => {
    liveSettings.update((settings) => ({ ...settings, name }));
    game.setName(name);
  };
  return (
    <Field label={t("yourName")}>
      <input
        name="name"
        value={liveSettings.value.name}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        autofocus={autofocus}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </Field>
  );
}

export function openInvitation(game: LiveGame) {
  showUntil(
    () => game.view.value?.stage !== "inviting",
    (close) => (
      <Dialog title={t("invite")} close={close}>
        <p>{t("inviteHow")}</p>
        <Link fragment={invitationLink(game.secrets)} message={t("invitation")} />
        <NameField game={game} />
      </Dialog>
    ),
  );
}

export function openWatching({ secrets }: LiveGame) {
  showDialog((close) => (
    <Dialog title={t("watchingLink")} close={close}>
      <p>{t("watchHow")}</p>
      <Link fragment={watchingLink(secrets)} message={t("watchInvitation")} />
    </Dialog>
  ));
}

export function openSeatLink({ secrets }: LiveGame) {
  showDialog((close) => (
    <Dialog title={t("otherDevice")} close={close}>
      <p>{t("otherDeviceHow")}</p>
      <Link fragment={seatLink(secrets)} />
    </Dialog>
  ));
}

export function openProfile(game: LiveGame) {
  const setSound = (sound: boolean) => liveSettings.update((settings) => ({ ...settings, sound }));
  showDialog((close) => (
    <Dialog title={t("profile")} close={close}>
      <form method="dialog">
        {!game.secrets.arranged && <NameField game={game} autofocus />}
        <Checkbox
          name="sound"
          label={t("sound")}
          value={liveSettings.value.sound}
          change={setSound}
        />
        <div class="actions">
          <button type="submit" class="primary">
            {t("done")}
          </button>
        </div>
      </form>
    </Dialog>
  ));
}

export function openPhrases(game: LiveGame) {
  const phrases = game.view.value?.phrases ?? [];
  showDialog((close) => {
    const actions = phrases.map((phrase) => ({
      label: t(`phrase-${phrase}`),
      run() {
        close();
        game.say(phrase);
      },
    }));
    return (
      <Dialog title={t("saySomething")} close={close}>
        <Actions class="phrases" actions={actions} />
      </Dialog>
    );
  });
}
