// What is true of this device alone, and so is in no backup.
import { type Data, declare, declareKeyed } from "../registry";

function moment(key: string) {
  const parse = ({ at }: Data) => ({ at: Number(at) || 0 });
  return declare({ key, version: 1, perDevice: true, initial: { at: 0 }, parse });
}

/** Each is in milliseconds since 1970, or 0 for never. */
export const lastBackup = moment("last-backup");
export const persistAsked = moment("persist-asked");
export const homeScreenAdvised = moment("home-screen-advice");

/** The game that was last on the board of any tab, which a new tab shows. */
export const lastBoard = declare({
  key: "last-board",
  version: 1,
  perDevice: true,
  initial: { id: "" },
  parse: ({ id }) => ({ id: `${id}` }),
});

/** By a game's id: a comment that was being typed as the tab closed. */
export const typedComments = declareKeyed({
  key: "typed-comment",
  version: 1,
  perDevice: true,
  parse: ({ way, text }) => ({ way: `${way}`, text: `${text}` }),
});
