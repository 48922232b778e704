// Play anyone: what the user sees of a seek.
import { effect } from "@preact/signals";
import { adoptStyles } from "../../lib/dom";
import { codedError } from "../../lib/errors";
import { words } from "../../locales/text";
import { findRelay } from "../../net/relay-address";
import { Actions } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Dialog } from "../../ui/modal";
import { notices, warn } from "../../ui/notice";
import { joinArranged, loadLive } from "../live/state";
import { type Choices, sessionOf, startGame } from "../play/dialogs/choices";
import { describeTerms, termsOf } from "./dialogs";
import { hostTable, secretsOf } from "./games";
import { Seeker } from "./lobby";
import { Position } from "./parts";
import css from "./style.css";

const t = words("rooms");
const liveWords = words("live");
const siteWords = words("site");
let cancelSeek = () => {};

/** A browser has one seek at a time, or its tabs would find each other. */
const otherTabs = new BroadcastChannel("wuziqi-seek");
otherTabs.onmessage = () => cancelSeek();

/** Such as "Otter 42". Each device works it out from the key, so no stranger's text is shown. */
function strangerOf(id: string) {
  const animals = t("animals").split(",");
  const drawn = Number.parseInt(id.slice(-6), 16);
  return { id, name: `${animals[drawn % animals.length]} ${10 + ((drawn >> 8) % 90)}` };
}

/** No seek goes on unseen, so closing the notice ends it. Returns what removes the notice. */
function showSeeking(cancel: () => void): () => void {
  const remove = warn(t("seeking"), { label: siteWords("cancel"), run: cancel });
  const stop = effect(() => {
    if (!notices.value.some(({ close }) => close === remove)) queueMicrotask(cancel);
  });
  return () => {
    stop();
    remove();
  };
}

export async function seek(choices: Choices) {
  if (choices.from === "balanced") throw codedError("random-start", "It would match nobody's.");
  const wanted = sessionOf({ ...choices, opponent: "human" }).then(termsOf);
  const [terms] = await Promise.all([wanted, loadLive()]);
  adoptStyles(css);
  cancelSeek();
  otherTabs.postMessage("seeking");
  let dropNotice: (() => void) | undefined;
  const end = () => {
    cancelSeek = () => {};
    dropNotice?.();
    closeDialog();
  };
  const seeker = new Seeker(terms, findRelay, (host, guest) => {
    end();
    const game = { key: "lobby", host: strangerOf(host), guest: strangerOf(guest), terms };
    const secrets = secretsOf(game, seeker.secret, seeker.device);
    joinArranged(secrets, host === seeker.own.identity ? hostTable(game, secrets) : undefined);
  });
  const cancel = () => {
    if (cancelSeek !== cancel) return;
    seeker.close();
    end();
  };
  cancelSeek = cancel;
  const playComputer = async () => {
    const meanwhile = { ...choices, opponent: "computer" };
    const session = await sessionOf(meanwhile);
    if (cancelSeek !== cancel) return;
    dropNotice ??= showSeeking(cancel);
    startGame(meanwhile, session);
  };
  const content = (close: () => void) => {
    const { value: outage } = seeker.connection.outage;
    const actions = [
      { label: siteWords("cancel"), run: close },
      { label: t("meanwhile"), run: playComputer, primary: true },
    ];
    return (
      <Dialog title={t("anyone")} close={close} class="rooms-dialog">
        <div class="row seeking">
          <Position save={terms.save} />
          <div class="grows">
            <b role="status">{outage ? liveWords(outage) : t("seeking")}</b>
            <p class="note">{describeTerms(terms)}</p>
          </div>
        </div>
        <p class="note">{t("anyoneAbout")}</p>
        <Actions actions={actions} />
      </Dialog>
    );
  };
  const closeDialog = showDialog(content, () => dropNotice || cancel());
}
