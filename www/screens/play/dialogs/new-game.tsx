import { signal } from "@preact/signals";
import { words } from "../../../locales/text";
import { hasRelay } from "../../../net/relay-address";
import { Actions } from "../../../ui/button";
import { goToPlay, open } from "../../../ui/navigation";
import { onDemand } from "../../../ui/notice";
import { match } from "../keeping";
import { lastChoices, startGame } from "./choices";
import { askForChoices } from "./choices-dialog";
import { type ChoicesForm, Opponents } from "./game-form";
import { openHowToPlay } from "./how-to-play";
import { SavedGames } from "./saved-games";

const t = words("dialogs");
const siteWords = words("site");

/** What the site last said of its relay, so that the form does not shift each time. */
const isLiveOffered = signal(true);

function WhomToPlay({ form }: { form: ChoicesForm }) {
  const seek = () =>
    onDemand(import("../../rooms/seek"), ({ seek }) => seek(form.choices).catch(form.refuse));
  const strangers = [
    { label: words("rooms")("anyone"), run: seek },
    { label: siteWords("rooms"), run: () => open("rooms") },
  ];
  return (
    <>
      <Opponents form={form} hasRelay={isLiveOffered.value} />
      {form.choices.opponent === "live" && <Actions actions={strangers} />}
    </>
  );
}

export function openNewGame() {
  const form = askForChoices(lastChoices(), () => ({
    title: siteWords("newGame"),
    fields: (form) => <WhomToPlay form={form} />,
    submit: { label: t("start"), autofocus: true },
    other: match.value.view.unfinished
      ? { label: t("resume"), run: goToPlay }
      : { label: siteWords("help"), run: openHowToPlay },
    below: <SavedGames withCurrent={false} />,
    done: (session, choices) => startGame(choices, session),
  }));
  hasRelay().then((has) => {
    isLiveOffered.value = has;
    if (!has && form.choices.opponent === "live") form.change({ opponent: "link" });
  });
}
