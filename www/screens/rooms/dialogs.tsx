// The dialogs that set a room up, and pass it on.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { using } from "../../lib/using";
import { words } from "../../locales/text";
import { liveSettings } from "../../store/things/live";
import { bound, Segments, TextField } from "../../ui/fields";
import type { System } from "../../wasm/full";
import { Game, type Session } from "../../wasm/play";
import { NameField, showLink } from "../live/invitation";
import { describeRules } from "../play/describe";
import { type Choices, lastChoices } from "../play/dialogs/choices";
import { askForChoices } from "../play/dialogs/choices-dialog";
import type { GameTerms } from "./logs";
import { newRoom, type Room } from "./room";
import { keepRoom, showRoom } from "./state";
import { startTournament } from "./tournament";
import "../play/dialogs/index";

const t = words("rooms");
const LONGEST_TITLE = 60;

export function termsOf(session: Session): GameTerms {
  return { save: session.game().save(), clock: session.terms().clock ?? null };
}

/** "15×15 · Renju · 5 min + 3 s" */
export function describeTerms({ save, clock }: GameTerms): string {
  const rules = using(Game.load(save), describeRules);
  if (!clock) return rules;
  const time =
    clock.kind === "per-move"
      ? t("perMove", { s: clock.moveMs / 1000 })
      : t("increment", { min: clock.baseMs / 60_000, s: clock.incrementMs / 1000 });
  return `${rules} · ${time.replaceAll(" ", "\u00a0")}`;
}

interface TermsForm {
  title: string;
  submit: string;
  /** The form begins with this room's rule and clock. */
  room?: Room;
  /** They come before the rules. */
  fields?(): ComponentChildren;
  done(terms: GameTerms, choices: Choices): unknown;
}

/** Asks for a game and a clock, as New game does. */
export function askForTerms({ title, submit, room, fields, done }: TermsForm) {
  const initial = { ...lastChoices(), ...room?.stored.peek()?.choices, opponent: "human" };
  askForChoices(initial, () => ({
    title,
    fields,
    submit: { label: submit },
    done: (session, choices) => done(termsOf(session), choices),
  }));
}

export function createRoom(title: string, terms: GameTerms, choices?: Choices): Promise<string> {
  const name = liveSettings.peek().name.trim() || t("organiser");
  return keepRoom({ ...newRoom(title.trim() || t("untitled"), name, terms), choices });
}

export function openNewRoom() {
  const title = signal("");
  const control = { name: "title", maxLength: LONGEST_TITLE, placeholder: t("untitled") };
  askForTerms({
    title: t("newRoom"),
    submit: t("create"),
    fields: () => (
      <>
        <TextField label={t("roomName")} {...control} {...bound(title)} />
        <NameField />
      </>
    ),
    done: async (terms, choices) => showRoom(await createRoom(title.value, terms, choices)),
  });
}

export function openRules(room: Room) {
  const done = (terms: GameTerms, choices: Choices) => {
    room.change(() => ({ terms }));
    room.keep(() => ({ choices }));
  };
  askForTerms({ title: t("rules"), submit: words("live")("done"), room, done });
}

export function openNewTournament(room: Room) {
  const system = signal<System>("swiss");
  const systems = (["swiss", "round-robin"] as const).map((each) => [each, t(each)] as const);
  const control = { name: "system", label: t("system"), choices: systems };
  askForTerms({
    title: t("newTournament"),
    submit: t("create"),
    room,
    fields: () => <Segments {...control} {...bound(system)} />,
    done: (terms) => startTournament(room, system.value, terms),
  });
}

export function openRoomInvitation(room: Room) {
  const link = { fragment: room.link, message: room.settings.value?.title };
  showLink(t("invite"), t(room.admits ? "inviteHow" : "closed"), link);
}
