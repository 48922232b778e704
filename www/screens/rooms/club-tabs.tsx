// A room as a club: who is there, challenges, and the wall of boards.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { words } from "../../locales/text";
import { Actions, Button } from "../../ui/button";
import { Checkbox } from "../../ui/fields";
import { ICONS } from "../../ui/icon";
import { confirmAction } from "../../ui/modal";
import { Thumbnail } from "../../ui/thumbnail";
import { Game } from "../../wasm/play";
import type { Board } from "./boards";
import { describeTerms, openRoomInvitation, openRules } from "./dialogs";
import { type Arranged, answer, challenge, challengers, isPlayedBy } from "./games";
import type { Member } from "./logs";
import type { Room } from "./room";
import { accept, attempt, goToGame, type OpenRoom } from "./state";
import { act, openGames, viewOf } from "./tournament";

const t = words("rooms");
const liveWords = words("live");
const playWords = words("play");
const siteWords = words("site");

/** What waits for the user, whichever tab is shown. */
export function Invitations({ room, channel }: OpenRoom) {
  const own = openGames(room).findLast((game) => isPlayedBy(game, room.own.identity));
  return (
    <>
      {own && <Button label={liveWords("toGame")} run={() => goToGame(room, own)} primary />}
      {challengers(room)
        .filter(({ id }) => channel.isHere(id))
        .map(({ id, name }) => (
          <section key={id} class="card row" role="alert">
            <b>{t("challenges", { name })}</b>
            <Button label={playWords("decline")} run={() => answer(room, id, false)} />
            <Button label={playWords("accept")} run={() => accept(room, id)} primary />
          </section>
        ))}
    </>
  );
}

function askToRemove(room: Room, { id, name }: Member) {
  const remove = () => {
    const player = room.tournament.value?.entrants.indexOf(id) ?? -1;
    room.remove(id);
    if (player >= 0 && viewOf(room)) act(room, { type: "withdraw", player });
  };
  confirmAction(t("removeQuestion", { name }), t("remove", { name }), () => attempt(remove));
}

export function PeopleTab({ room, channel }: OpenRoom) {
  const { terms, isOpen = false } = room.settings.value ?? {};
  const order = ({ id }: Member) => Number(!channel.isHere(id));
  const row = (member: Member) => {
    const { id, name } = member;
    const isOwn = id === room.own.identity;
    const isHere = channel.isHere(id);
    const isAsked = room.log().challenge?.to === id;
    const notes = [
      isOwn ? siteWords("you") : isHere ? t("here") : liveWords("presence-away"),
      id === room.keys.organiser && t("organiser"),
      isAsked && t("challenged"),
    ];
    return (
      <li key={id} class="row">
        <div>
          <b>{name}</b>
          <p class={`note presence ${isHere ? "connected" : ""}`}>
            {notes.filter(Boolean).join(" · ")}
          </p>
        </div>
        {!isOwn && (isHere || isAsked) && room.admission === "member" && (
          <Button
            label={isAsked ? siteWords("cancel") : t("challenge")}
            run={() => challenge(room, isAsked ? undefined : id)}
          />
        )}
        {!isOwn && room.isOrganiser && (
          <Button
            class="icon"
            symbol="×"
            label={t("remove", { name })}
            run={() => askToRemove(room, member)}
          />
        )}
      </li>
    );
  };
  const members = room.members.value.toSorted((one, other) => order(one) - order(other));
  const invite = { label: t("invite"), icon: ICONS.share, run: () => openRoomInvitation(room) };
  const rules = { label: t("rules"), icon: ICONS.sliders, run: () => openRules(room) };
  const setDoor = (isOpen: boolean) => room.change(() => ({ isOpen }));
  return (
    <section class="card">
      <p class="note">{terms && describeTerms(terms)}</p>
      <ul>{members.map(row)}</ul>
      <Actions actions={[{ ...invite, primary: members.length < 2 }, room.isOrganiser && rules]} />
      {room.isOrganiser && (
        <Checkbox name="door" label={t("door")} value={isOpen} change={setDoor} />
      )}
    </section>
  );
}

function WallBoard({ game, seen, run }: { game: Arranged; seen?: Board; run(): void }) {
  const save = seen?.save ?? game.terms.save;
  const board = useMemo(() => {
    const loaded = Game.load(save);
    const board = { ...loaded.options(), cells: loaded.cells() };
    loaded.free();
    return board;
  }, [save]);
  const ending = seen?.view.ending;
  const score = ending && { first: "1–0", second: "0–1", draw: "½–½" }[ending.winner ?? "draw"];
  return (
    <button type="button" onClick={run}>
      <Thumbnail board={board} crop={null} />
      <b>{`${game.host.name} – ${game.guest.name}`}</b>
      <span class="note">{score ?? t(seen ? "playing" : "notBegun")}</span>
    </button>
  );
}

export function BoardsTab({ room, boards, wall, isWallShown }: OpenRoom) {
  useLayoutEffect(() => {
    isWallShown.value = true;
    return () => void Object.assign(isWallShown, { value: false });
  }, []);
  if (wall.value.length === 0) return <p class="card note">{t("noBoards")}</p>;
  return (
    <div class="wall">
      {wall.value.map((game) => (
        <WallBoard
          key={game.key}
          game={game}
          seen={boards.seen.value.get(game.key)}
          run={() => goToGame(room, game)}
        />
      ))}
    </div>
  );
}
