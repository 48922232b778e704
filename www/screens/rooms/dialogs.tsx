// The dialogs that set a room up, and pass it on.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { words } from "../../locales/text";
import { liveSettings } from "../../store/things/live";
import { showDialog } from "../../ui/dialogs";
import { Segments, TextField } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import type { System } from "../../wasm/full";
import { Game } from "../../wasm/play";
import { Link } from "../live/dialogs";
import { describeRules } from "../play/describe";
import { type Choices, explainChoices, lastChoices, sessionOf } from "../play/dialogs/choices";
import { Games, MoreOptions, SeatAndClock } from "../play/dialogs/game-form";
import "../play/dialogs/index";
import type { GameTerms } from "./logs";
import { LONGEST_NAME, newRoom, type Room } from "./room";
import { keepRoom, showRoom } from "./state";
import { startTournament } from "./tournament";

const t = words("rooms");
const LONGEST_TITLE = 60;

export async function termsOf(choices: Choices): Promise<GameTerms> {
  const session = await sessionOf({ ...choices, opponent: "human" });
  return { save: session.game().save(), clock: session.terms().clock ?? null };
}

/** "15×15 · Renju · 5 min + 3 s" */
export function describeTerms({ save, clock }: GameTerms): string {
  const game = Game.load(save);
  const rules = describeRules(game);
  game.free();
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
  const choices = signal({ ...lastChoices(), ...room?.stored.peek()?.choices, opponent: "human" });
  const problem = signal("");
  let isBusy = false;
  const change = (changes: Partial<Choices>) => {
    choices.value = { ...choices.value, ...changes };
    problem.value = "";
  };
  showDialog((close) => {
    const finish = async (event: Event) => {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      try {
        await done(await termsOf(choices.value), choices.value);
        close();
      } catch (error) {
        problem.value = explainChoices(error);
      }
      isBusy = false;
    };
    const form = { choices: choices.value, change };
    return (
      <Dialog title={title} close={close}>
        <form novalidate onSubmit={finish}>
          {fields?.()}
          <SeatAndClock form={form} />
          <Games form={form} />
          <MoreOptions form={form} />
          <div class="foot">
            <p class="bad" role="alert">
              {problem.value}
            </p>
            <div class="actions">
              <button type="submit" class="primary">
                {submit}
              </button>
            </div>
          </div>
        </form>
      </Dialog>
    );
  });
}

/** The name is the one of live games. */
export function NameField() {
  const change = (name: string) => liveSettings.update((settings) => ({ ...settings, name }));
  const { name } = liveSettings.value;
  const control = { name: "name", value: name, change, maxLength: LONGEST_NAME };
  return <TextField label={t("yourName")} {...control} />;
}

export function createRoom(title: string, terms: GameTerms, choices?: Choices): Promise<string> {
  const name = liveSettings.peek().name.trim() || t("organiser");
  return keepRoom({ ...newRoom(title.trim() || t("untitled"), name, terms), choices });
}

export function openNewRoom() {
  const title = signal("");
  const change = (value: string) => Object.assign(title, { value });
  const control = { name: "title", change, maxLength: LONGEST_TITLE, placeholder: t("untitled") };
  askForTerms({
    title: t("newRoom"),
    submit: t("create"),
    fields: () => (
      <>
        <TextField label={t("roomName")} value={title.value} {...control} />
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
  const change = (value: System) => Object.assign(system, { value });
  const control = { name: "system", label: t("system"), choices: systems, change };
  askForTerms({
    title: t("newTournament"),
    submit: t("create"),
    room,
    fields: () => <Segments value={system.value} {...control} />,
    done: (terms) => startTournament(room, system.value, terms),
  });
}

export function openRoomInvitation(room: Room) {
  showDialog((close) => (
    <Dialog title={t("invite")} close={close}>
      <p>{t(room.admits ? "inviteHow" : "closed")}</p>
      <Link fragment={room.link} message={room.settings.value?.title} />
    </Dialog>
  ));
}
