// A room as a club: who is there, challenges, and the wall of boards.
import { useLayoutEffect } from "preact/hooks";
import { words } from "../../locales/text";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/fields";
import { ICONS } from "../../ui/icon";
import { confirmAction } from "../../ui/modal";
import type { Board } from "./boards";
import { describeTerms, openRoomInvitation, openRules } from "./dialogs";
import { type Arranged, answer, challenge, challengers } from "./games";
import type { Member } from "./logs";
import { Intro, Position, SCORES } from "./parts";
import type { Room } from "./room";
import { accept, attempt, goToGame, type OpenRoom } from "./state";
import { act, ownGame, type PairedGame, resultOf, viewOf } from "./tournament";

const t = words("rooms");
const liveWords = words("live");
const playWords = words("play");
const siteWords = words("site");

/** What waits for the user, whichever tab is shown. */
export function Invitations({ room, channel }: OpenRoom) {
  const own = ownGame(room);
  return (
    <>
      {own && (
        <section class="card banner row">
          <div class="grows">
            <b>{t("round", { number: own.round + 1 })}</b>
            <p class="note">{`${own.host.name} – ${own.guest.name}`}</p>
          </div>
          <Button label={liveWords("toGame")} run={() => goToGame(room, own)} primary />
        </section>
      )}
      {challengers(room)
        .filter(({ id }) => channel.isHere(id))
        .map(({ id, name }) => (
          <section key={id} class="card banner row" role="alert">
            <b class="grows">{t("challenges", { name })}</b>
            <Button label={playWords("decline")} run={() => answer(room, id, false)} />
            <Button label={playWords("accept")} run={() => accept(room, id)} primary />
          </section>
        ))}
    </>
  );
}

function askToRemove(room: Room, { id, name }: Member) {
  const remove = () => {
    const player = viewOf(room)?.players.findIndex((entrant) => entrant.id === id) ?? -1;
    room.remove(id);
    if (player >= 0) act(room, { type: "withdraw", player });
  };
  confirmAction(t("removeQuestion", { name }), t("remove", { name }), () => attempt(remove));
}

export function PeopleTab({ room, channel }: OpenRoom) {
  const { terms, isOpen = false } = room.settings.value ?? {};
  const order = ({ id }: Member) => (id === room.own.identity ? -1 : Number(!channel.isHere(id)));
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
        <span class="badge initial" aria-hidden="true" data-letter={[...name][0]} />
        <div class="grows">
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
      <div class="row">
        <div class="grows">
          <h2>{t("count", { count: members.length })}</h2>
          <p class="note">{terms && describeTerms(terms)}</p>
        </div>
        <Button {...invite} primary={members.length < 2} />
      </div>
      {room.isOrganiser && (
        <div class="row settings">
          <Checkbox name="door" label={t("door")} value={isOpen} change={setDoor} />
          <Button {...rules} />
        </div>
      )}
      <ul>{members.map(row)}</ul>
    </section>
  );
}

interface WallBoardProps {
  game: Arranged & Partial<PairedGame>;
  seen?: Board;
  run(): void;
}

function WallBoard({ game, seen, run }: WallBoardProps) {
  const ending = seen?.view.ending;
  // The organiser's word comes first.
  const result = game.result ?? (ending && resultOf(ending));
  const facts = [
    result ? SCORES[result] : t(seen ? "playing" : "notBegun"),
    game.round !== undefined && t("round", { number: game.round + 1 }),
  ];
  return (
    <button type="button" class="card" aria-disabled={!seen || undefined} onClick={seen && run}>
      <Position save={seen?.save ?? game.terms.save} />
      <b>{`${game.host.name} – ${game.guest.name}`}</b>
      <span class="note">{facts.filter(Boolean).join(" · ")}</span>
    </button>
  );
}

export function BoardsTab({ room, boards, wall, isWallShown }: OpenRoom) {
  useLayoutEffect(() => {
    isWallShown.value = true;
    return () => void Object.assign(isWallShown, { value: false });
  }, []);
  if (wall.value.length === 0) {
    return <Intro icon={ICONS.library} title={t("boards")} about={t("noBoards")} />;
  }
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
