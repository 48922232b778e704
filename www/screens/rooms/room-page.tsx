// One room: how the user stands in it, its tabs, and its settings.
import { words } from "../../locales/text";
import { liveSettings } from "../../store/things/live";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/fields";
import { Form, SubmitButton } from "../../ui/form";
import { ICONS } from "../../ui/icon";
import { confirmAction } from "../../ui/modal";
import { open, setParams, useTitle, visit } from "../../ui/navigation";
import { NameField } from "../live/invitation";
import { HomeworkTab } from "./class-tab";
import { BoardsTab, Invitations, PeopleTab } from "./club-tabs";
import { Intro } from "./parts";
import type { OpenRoom, RoomProps } from "./state";
import { TournamentTab } from "./tournament-tab";

const t = words("rooms");
const liveWords = words("live");
const TABS = {
  people: PeopleTab,
  boards: BoardsTab,
  tournament: TournamentTab,
  homework: HomeworkTab,
};
type Tab = keyof typeof TABS;

function statusOf({ room, channel, isLive }: RoomProps): string | undefined {
  const { value: outage } = channel.connection.outage;
  if (channel.isOutdated.value) return liveWords("trouble-newer");
  if (outage && (isLive || !room.isOrganiser)) return liveWords(outage);
  if (room.admission === "searching" && !channel.isOnline.value) return liveWords("connecting");
  const { admission } = room;
  return admission === "member" || admission === "nameless" ? undefined : t(admission);
}

function Joining({ room }: OpenRoom) {
  const name = liveSettings.value.name.trim();
  return (
    <Intro icon={ICONS.people} title={room.settings.value?.title ?? ""} about={t("nameless")}>
      <Form submit={() => name && room.write({ name })}>
        <NameField />
        <SubmitButton label={t("join")} disabled={!name} />
      </Form>
    </Intro>
  );
}

export function RoomPage(props: RoomProps) {
  const { room, isLive } = props;
  const settings = room.settings.value;
  useTitle(settings?.title);
  const isOffered: Record<Tab, unknown> = {
    people: isLive,
    boards: isLive,
    tournament: room.isOrganiser || room.tournament.value,
    homework: room.isOrganiser || settings?.homework.length,
  };
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => room.isInside && isOffered[tab]);
  const tab = tabs.find((each) => each === visit.value.params.tab) ?? tabs[0];
  const Panel = tab && TABS[tab];
  const status = statusOf(props);
  const forget = () => {
    open("rooms", {}, { replace: true });
    room.stored.set(undefined);
  };
  const label = t(room.isOrganiser ? "delete" : "leave");
  const question = t(room.isOrganiser ? "deleteQuestion" : "leaveQuestion");
  return (
    <>
      {status && (
        <p class="card banner" role="status">
          {status}
        </p>
      )}
      {room.admission === "nameless" && <Joining {...props} />}
      {room.admission === "member" && <Invitations {...props} />}
      {Panel && (
        <>
          <div class="room-tabs">
            <Segments
              name="tab"
              label={t("show")}
              choices={tabs.map((each) => [each, t(each)] as const)}
              value={tab}
              change={(tab) => setParams({ room: room.id, tab })}
            />
          </div>
          <Panel {...props} />
        </>
      )}
      {tab === tabs[0] && (
        <Button
          class="quiet"
          label={label}
          run={() => confirmAction(question, label, forget)}
          destructive
        />
      )}
    </>
  );
}
