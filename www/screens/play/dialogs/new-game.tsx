import { signal } from "@preact/signals";
import { words } from "../../../locales/text";
import { hasRelay } from "../../../net/relay-address";
import { Actions, Button } from "../../../ui/button";
import { showDialog } from "../../../ui/dialogs";
import { Dialog } from "../../../ui/modal";
import { goToPlay, open } from "../../../ui/navigation";
import { onDemand } from "../../../ui/notice";
import { match } from "../keeping";
import { type Choices, explainChoices, lastChoices, sessionOf, startGame } from "./choices";
import { Games, MoreOptions, Opponents, SeatAndClock } from "./game-form";
import { openHowToPlay } from "./how-to-play";
import { SavedGames } from "./saved-games";

const t = words("dialogs");
const siteWords = words("site");

/** What the site last said of its relay, so that the form does not shift each time. */
const isLiveOffered = signal(true);

export function openNewGame() {
  const choices = signal(lastChoices());
  const problem = signal("");
  const isStarting = signal(false);
  let isOpen = true;

  const change = (changes: Partial<Choices>) => {
    choices.value = { ...choices.value, ...changes };
    problem.value = "";
  };
  hasRelay().then((has) => {
    isLiveOffered.value = has;
    if (!has && choices.value.opponent === "live") change({ opponent: "link" });
  });
  const start = async (event: Event) => {
    event.preventDefault();
    if (isStarting.value) return;
    const chosen = choices.value;
    isStarting.value = true;
    try {
      const session = await sessionOf(chosen);
      if (isOpen) startGame(chosen, session);
    } catch (error) {
      problem.value = explainChoices(error);
    }
    isStarting.value = false;
  };
  const other = match.value.view.unfinished
    ? { label: t("resume"), run: goToPlay }
    : { label: siteWords("help"), run: openHowToPlay };

  const refuse = (error: unknown) => Object.assign(problem, { value: explainChoices(error) });
  const seek = () =>
    onDemand(import("../../rooms/seek"), ({ seek }) => seek(choices.value).catch(refuse));
  const strangers = [
    { label: words("rooms")("anyone"), run: seek },
    { label: siteWords("rooms"), run: () => open("rooms") },
  ];

  const content = (close: () => void) => {
    const form = { choices: choices.value, change };
    return (
      <Dialog title={siteWords("newGame")} close={close}>
        <form novalidate onSubmit={start}>
          <Opponents form={form} hasRelay={isLiveOffered.value} />
          {form.choices.opponent === "live" && <Actions actions={strangers} />}
          <SeatAndClock form={form} />
          <Games form={form} />
          <MoreOptions form={form} />
          <div class="foot">
            <p class="bad" role="alert">
              {problem.value}
            </p>
            <div class="actions">
              <Button class="quiet" {...other} />
              <button
                type="submit"
                class="primary"
                aria-disabled={isStarting.value || undefined}
                autofocus
              >
                {t("start")}
              </button>
            </div>
          </div>
        </form>
        <SavedGames withCurrent={false} />
      </Dialog>
    );
  };
  showDialog(content, () => {
    isOpen = false;
  });
}
