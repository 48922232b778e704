// Homework on its way between the Puzzles screen, a set's dialog and a room.
import type { ComponentChildren } from "preact";
import { codedError } from "../../lib/errors";
import { words } from "../../locales/text";
import { randomId } from "../../store/ids";
import { LONGEST_NAME, liveSettings } from "../../store/things/live";
import { pupilId, storedRooms } from "../../store/things/rooms";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { ICONS } from "../../ui/icon";
import { Dialog } from "../../ui/modal";
import { open, type Params } from "../../ui/navigation";
import { complain, notify } from "../../ui/notice";
import { Game } from "../../wasm/play";
import { Link, NameField } from "../live/invitation";
import { loadLive } from "../live/state";
import { homeworkAt } from "../puzzles/homework";
import { createRoom } from "./dialogs";
import { hasHomework, marksFor, postHomework, takeHandIn } from "./homework";
import { Room } from "./room";
import { allRooms, attempt, enterRoom, showRoom } from "./state";

const t = words("rooms");

function classOf(query: string): Room | undefined {
  return allRooms().find((room) => !room.isOrganiser && room.isInside && hasHomework(room, query));
}

/** Enters the room that has set this homework, so that marks are handed in as they come. */
export async function attendClass(query: string) {
  const room = classOf(query);
  if (room) await loadLive().then(() => enterRoom(room.id));
}

/** The class that has set it is told by the relay. Any other teacher gets a link. */
export function openHandIn(query: string) {
  const room = classOf(query);
  if (room) return showRoom(room.id, "homework");
  pupilId.update((known) => (known.id ? known : { id: randomId() }));
  showDialog((close) => {
    const pupil = liveSettings.value.name.trim();
    const report = new URLSearchParams({ pupil, by: pupilId.value.id, marks: marksFor(query) });
    const fragment = `/rooms?${report}&${query}`;
    return (
      <Dialog title={t("handIn")} close={close}>
        <p>{t("handInHow")}</p>
        <NameField />
        {pupil && <Link fragment={fragment} message={t("homework")} hasCode={false} />}
      </Dialog>
    );
  });
}

function ownRooms(): Room[] {
  return allRooms().filter(({ isOrganiser }) => isOrganiser);
}

function chooseRoom(title: string, choose: (room: Room) => unknown, other: ComponentChildren) {
  showDialog((close) => (
    <Dialog title={title} close={close}>
      {ownRooms().map((room) => (
        <Button label={`${room.settings.value?.title}`} run={() => choose(room)} />
      ))}
      {other}
    </Dialog>
  ));
}

/** Files a pupil's link in the room that has its homework. If none has, the teacher chooses one. */
export async function receiveHandIn(params: Params) {
  const { title, puzzles, params: set } = homeworkAt(params);
  const query = `${new URLSearchParams(set)}`;
  const name = [...(params.pupil ?? "")].slice(0, LONGEST_NAME).join("");
  const { marks = "", by = "" } = params;
  if (!name || marks.length !== puzzles.length) throw codedError("damaged-link", "No marks.");
  const fileIn = (room: Room) => {
    if (!attempt(() => takeHandIn(room, query, { id: by, name }, marks))) return;
    open("rooms", { params: { room: room.id, tab: "homework" } }, { replace: true });
    notify(t("received", { name }));
  };
  const fileInNew = async () => {
    const terms = { save: new Game().save(), clock: null };
    fileIn(new Room(storedRooms.at(await createRoom(title || t("homework"), terms))));
  };
  const room = ownRooms().find((room) => hasHomework(room, query));
  if (room) return fileIn(room);
  if (by && by === pupilId.peek().id) {
    open("puzzles", { params: set }, { replace: true });
    return notify(t("ownHandIn"));
  }
  if (ownRooms().length === 0) return fileInNew();
  const create = (
    <Button label={t("newRoom")} icon={ICONS.add} run={() => fileInNew().catch(complain)} />
  );
  chooseRoom(t("whichRoom", { name }), fileIn, create);
}

/** Lets a teacher choose the room for a set. */
export function openPosting(query: string) {
  const post = (room: Room) => {
    if (attempt(() => postHomework(room, query))) showRoom(room.id, "homework");
  };
  chooseRoom(t("post"), post, ownRooms().length === 0 && <p>{t("noOwnRoom")}</p>);
}
