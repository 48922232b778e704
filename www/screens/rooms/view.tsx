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
import { askForTerms, describeTerms, openNewRoom } from "./dialogs";
import { receiveHandIn } from "./hand-in";
import { Intro } from "./parts";
import type { Room } from "./room";
import { RoomPage } from "./room-page";
import { seek } from "./seek";
import { allRooms, enterRoom, showRoom } from "./state";
import css from "./style.css";

const t = words("rooms");

function Listed({ room, isLive }: { room: Room; isLive: boolean }) {
  const { title = t("untitled"), terms, members = [] } = room.settings.value ?? {};
  const facts = [
    room.isOrganiser && t("organiser"),
    isLive && members.length > 0 && t("count", { count: members.length }),
    terms && describeTerms(terms),
  ];
  return (
    <button type="button" class="card row" onClick={() => showRoom(room.id)}>
      <span class="badge initial" aria-hidden="true" data-letter={[...title][0]} />
      <span class="grows">
        <b>{title}</b>
        <span class="note">{facts.filter(Boolean).join(" · ")}</span>
      </span>
      <Icon path={ICONS.next} />
    </button>
  );
}

function Home({ isLive }: { isLive: boolean }) {
  // The seek's own dialog opens over this one, and would give way to another of its title.
  const ask = () =>
    askForTerms({ title: t("find"), submit: t("find"), done: (_, choices) => seek(choices) });
  return (
    <>
      {isLive && (
        <Intro icon={ICONS.live} title={t("anyone")} about={t("anyoneAbout")}>
          <Button label={t("find")} run={ask} />
        </Intro>
      )}
      <Intro
        icon={ICONS.people}
        title={t("yourRooms")}
        about={t(isLive ? "about" : "aboutOffline")}
      >
        <Button label={t("newRoom")} icon={ICONS.add} run={openNewRoom} primary />
      </Intro>
      {allRooms().map((room) => (
        <Listed key={room.id} room={room} isLive={isLive} />
      ))}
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
    <div class="page rooms">
      {entered ? <RoomPage {...entered} isLive={isLive.value} /> : <Home isLive={isLive.value} />}
    </div>
  );
}
