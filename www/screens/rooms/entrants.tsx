// The dialog in which the organiser enters and withdraws a tournament's players.
import { signal } from "@preact/signals";
import { words } from "../../locales/text";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { bound, TextField } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import type { Entrant } from "../../wasm/full";
import { type RoomProps, reasonOf } from "./state";
import { act, enter, viewOf } from "./tournament";

const t = words("rooms");

export function openEntrants({ room, channel, isLive }: RoomProps) {
  const typed = signal("");
  const problem = signal("");
  // A notice would lie under the dialog.
  const run = (action: () => unknown) => () => {
    try {
      problem.value = "";
      action();
    } catch (error) {
      problem.value = reasonOf(error);
    }
  };
  const enterTyped = () => {
    const names = typed.value.split("\n").filter((name) => name.trim());
    const entrants = names.map((name) => ({ id: "", name }));
    enter(room, entrants);
    typed.value = "";
  };
  const row = ({ name, withdrawn }: Entrant, player: number) => (
    <li key={name} class="row">
      <b class={withdrawn ? "grows note" : "grows"}>{`${player + 1}. ${name}`}</b>
      <Button
        label={t(withdrawn ? "return" : "withdraw")}
        run={run(() => act(room, { type: withdrawn ? "return" : "withdraw", player }))}
      />
    </li>
  );
  showDialog((close) => {
    const players = viewOf(room)?.players ?? [];
    const members = isLive ? room.members.value : [];
    const others = members.filter(({ id }) => !players.some((player) => player.id === id));
    const here = others.filter(({ id }) => channel.isHere(id));
    return (
      <Dialog title={t("players")} close={close} class="rooms-dialog">
        {here.length > 0 && (
          <Button label={t("enterHere")} run={run(() => enter(room, here))} primary />
        )}
        <TextField name="names" label={t("names")} rows={3} {...bound(typed)} />
        <Button label={t("enterNames")} run={run(enterTyped)} disabled={!typed.value.trim()} />
        {problem.value && (
          <p class="bad" role="alert">
            {problem.value}
          </p>
        )}
        <ul>{players.map(row)}</ul>
        {others.length > 0 && <h3>{t("notEntered")}</h3>}
        <ul>
          {others.map((member) => (
            <li key={member.id} class="row">
              <span class="grows">{member.name}</span>
              <Button label={t("enter")} run={run(() => enter(room, [member]))} />
            </li>
          ))}
        </ul>
      </Dialog>
    );
  });
}
