// The dialogs of a live game: waiting for it, its links, the player's name, and the phrases.
import { effect } from "@preact/signals";
import { words } from "../../locales/text";
import { liveSettings } from "../../store/things/live";
import { Actions, type MaybeAction } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Checkbox } from "../../ui/fields";
import { Form, SubmitButton } from "../../ui/form";
import { Dialog } from "../../ui/modal";
import { open } from "../../ui/navigation";
import { newGame } from "../play/open-dialogs";
import { Link, NameField, showLink } from "./invitation";
import { invitationLink, seatLink, watchingLink } from "./links";
import type { LiveGame } from "./live-game";

const t = words("live");
const siteWords = words("site");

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
    const away = roomAction(game) || { label: siteWords("cancel"), run: close };
    const actions = [
      game.isElsewhere ? { ...away, primary: false } : away,
      game.isElsewhere && { label: t("here"), run: () => game.show(), primary: true },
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

function OwnName({ game, autofocus }: { game: LiveGame; autofocus?: boolean }) {
  const changed = (name: string) => game.setName(name);
  return <NameField label={t("yourName")} autofocus={autofocus} changed={changed} />;
}

export function openInvitation(game: LiveGame) {
  showUntil(
    () => game.view.value?.stage !== "inviting",
    (close) => (
      <Dialog title={t("invite")} close={close}>
        <p>{t("inviteHow")}</p>
        <Link fragment={invitationLink(game.secrets)} message={t("invitation")} />
        <OwnName game={game} />
      </Dialog>
    ),
  );
}

export function openWatching({ secrets }: LiveGame) {
  const link = { fragment: watchingLink(secrets), message: t("watchInvitation") };
  showLink(t("watchingLink"), t("watchHow"), link);
}

export function openSeatLink({ secrets }: LiveGame) {
  showLink(t("otherDevice"), t("otherDeviceHow"), { fragment: seatLink(secrets) });
}

export function openProfile(game: LiveGame) {
  const setSound = (sound: boolean) => liveSettings.update((settings) => ({ ...settings, sound }));
  showDialog((close) => (
    <Dialog title={t("profile")} close={close}>
      <Form submit={close}>
        {!game.secrets.arranged && <OwnName game={game} autofocus />}
        <Checkbox
          name="sound"
          label={t("sound")}
          value={liveSettings.value.sound}
          change={setSound}
        />
        <SubmitButton label={t("done")} />
      </Form>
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
