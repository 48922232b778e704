// The Rooms screen: the list of rooms, or the one that its address names.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { hasRelay } from "../../net/relay-address";
import { Button } from "../../ui/button";
import { ICONS, Icon } from "../../ui/icon";
import { type ScreenProps, setParams } from "../../ui/navigation";
import { complain, notify } from "../../ui/notice";
import { askForTerms, openNewRoom } from "./dialogs";
import { receiveHandIn } from "./hand-in";
import { RoomPage } from "./room-page";
import { seek } from "./seek";
import { allRooms, enterRoom, showRoom } from "./state";
import css from "./style.css";

const t = words("rooms");

function Home({ isLive }: { isLive: boolean }) {
  const ask = () =>
    askForTerms({ title: t("anyone"), submit: t("find"), done: (_, choices) => seek(choices) });
  return (
    <>
      {isLive && (
        <section class="card">
          <h2>{t("anyone")}</h2>
          <p class="note">{t("anyoneAbout")}</p>
          <Button label={t("find")} run={ask} />
        </section>
      )}
      <section class="card">
        <h2>{t("yourRooms")}</h2>
        <p class="note">{t(isLive ? "about" : "aboutOffline")}</p>
        {allRooms().map(({ id, settings, members }) => (
          <button key={id} type="button" class="row" onClick={() => showRoom(id)}>
            <b>{settings.value?.title ?? t("untitled")}</b>
            {isLive && <span class="note">{t("count", { count: members.value.length })}</span>}
            <Icon path={ICONS.next} />
          </button>
        ))}
        <Button label={t("newRoom")} icon={ICONS.add} run={openNewRoom} primary />
      </section>
    </>
  );
}

export default function RoomsScreen({ params }: ScreenProps) {
  adoptStyles(css);
  const isLive = useSignal<boolean | undefined>(undefined);
  const entered = enterRoom(params.room ?? "");
  useLayoutEffect(() => {
    hasRelay().then((value) => Object.assign(isLive, { value }));
    if (params.pupil !== undefined) receiveHandIn(params).catch(complain);
    if (!params.room || entered) return;
    setParams({});
    notify(t("noSuchRoom"));
  }, []);
  if (isLive.value === undefined) return null;
  return (
    <div class="rooms">
      {entered ? <RoomPage {...entered} isLive={isLive.value} /> : <Home isLive={isLive.value} />}
    </div>
  );
}
