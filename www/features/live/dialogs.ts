// The dialogs of a live game: waiting for it, its links, the player's name, and the phrases.
import { generate } from "lean-qr/nano";
import { h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { siteText, liveText as t } from "../../locales/text";
import type { PlayHost } from "../../play/host";
import { ButtonRow } from "../../ui/buttons";
import { addressOf, copyField } from "../../ui/copy-field";
import { checkbox, field, openDialog } from "../../ui/dialog";
import { ICONS } from "../../ui/icons";
import { invitationLink, watchingLink } from "./keys";
import type { LiveGame, LiveView } from "./live-game";
import { changePreferences, readPreferences } from "./stored";

const LONGEST_NAME = 24;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Calls `follow` now, and at each change of the game for as long as the dialog is open. */
function whileOpen(dialog: HTMLDialogElement, game: LiveGame, follow: () => void) {
  const listener = () => dialog.open && follow();
  game.listeners.add(listener);
  dialog.addEventListener("close", () => game.listeners.delete(listener));
  game.closed.addEventListener("abort", () => dialog.close());
  follow();
}

function waitingText(lang: Lang, { outage, stage, trouble, isElsewhere }: LiveView): string {
  if (isElsewhere) return t(lang, "elsewhere");
  if (trouble === "newer") return t(lang, "trouble-newer");
  return t(lang, outage ?? (stage === "not-found" ? stage : "connecting"));
}

/** Stays until the game is on the board, or the user gives up. Either way it then calls `ended`. */
export function openWaiting(
  host: PlayHost,
  game: LiveGame,
  { ended, byLink }: { ended(): void; byLink?(): void },
) {
  const { lang } = host;
  const text = h("p", { role: "status" });
  const advice = h("p", { class: "note" }, t(lang, "byLinkAdvice"));
  const buttons = new ButtonRow();
  const dialog = openDialog(lang, t(lang, "title"), text, advice, buttons.element);
  const playByLink = () => {
    dialog.close();
    if (byLink) byLink();
    else host.newGame();
  };
  dialog.addEventListener("close", ended);
  whileOpen(dialog, game, () => {
    const { outage, stage } = game.view;
    if (game.match && stage !== "searching") return dialog.close();
    setText(text, waitingText(lang, game.view));
    advice.hidden = !outage;
    buttons.show([
      { label: siteText(lang, "cancel"), run: () => dialog.close() },
      outage && { label: t(lang, "byLink"), run: playByLink, primary: true },
    ]);
  });
}

function qrCode(lang: Lang, url: string): HTMLElement {
  const canvas = h("canvas", { class: "qr", role: "img", "aria-label": t(lang, "qr") });
  generate(url).toCanvas(canvas);
  return canvas;
}

/** A link in each form in which it can be passed on. */
function linkParts(lang: Lang, link: string, message: string) {
  const url = addressOf(link);
  const send = new ButtonRow();
  // If the share sheet is closed or refuses, the link is still there to copy.
  const run = () => navigator.share({ text: message, url }).catch(() => {});
  send.show([{ label: t(lang, "send"), icon: ICONS.share, run, primary: true }]);
  return [
    qrCode(lang, url),
    "share" in navigator && send.element,
    copyField(lang, t(lang, "link"), url, 3),
    THIS_COMPUTER.test(location.hostname) && h("p", { class: "note" }, t(lang, "onlyHere")),
  ];
}

function nameField(lang: Lang, game: LiveGame): HTMLElement {
  const input = h("input", {
    name: "name",
    value: readPreferences().name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    oninput: () => {
      changePreferences({ name: input.value });
      game.setName(input.value);
    },
  });
  return field(t(lang, "yourName"), input);
}

export function openInvitation(host: PlayHost, game: LiveGame) {
  const { lang } = host;
  const dialog = openDialog(
    lang,
    t(lang, "invite"),
    h("p", {}, t(lang, "inviteHow")),
    ...linkParts(lang, `${invitationLink(game.secrets)}`, t(lang, "invitation")),
    nameField(lang, game),
  );
  whileOpen(dialog, game, () => game.view.stage !== "inviting" && dialog.close());
}

export function openWatching({ lang }: PlayHost, game: LiveGame) {
  const parts = linkParts(lang, watchingLink(game.secrets), t(lang, "watchInvitation"));
  openDialog(lang, t(lang, "watchingLink"), h("p", {}, t(lang, "watchHow")), ...parts);
}

export function openProfile({ lang }: PlayHost, game: LiveGame) {
  const setSound = (sound: boolean) => changePreferences({ sound });
  const name = nameField(lang, game);
  const form = h(
    "form",
    { method: "dialog" },
    name,
    checkbox("sound", t(lang, "sound"), readPreferences().sound, setSound),
    h("div", { class: "actions" }, h("button", { class: "primary" }, t(lang, "done"))),
  );
  openDialog(lang, t(lang, "profile"), form);
  name.querySelector("input")?.focus();
}

export function openPhrases({ lang }: PlayHost, game: LiveGame) {
  const buttons = new ButtonRow("phrases");
  const dialog = openDialog(lang, t(lang, "saySomething"), buttons.element);
  buttons.show(
    game.view.phrases.map((phrase) => ({
      label: t(lang, `phrase-${phrase}`),
      run: () => {
        dialog.close();
        game.say(phrase);
      },
    })),
  );
}
