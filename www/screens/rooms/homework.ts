// A class: the homework that is set in a room, and the marks that come back.
import { lock, readingKeyOf, unlock } from "../../net/private-text";
import { hashOf } from "../../store/ids";
import { isSolved, type Outcome } from "../../store/puzzle-results";
import { progress } from "../../store/things/puzzles";
import { pupilId } from "../../store/things/rooms";
import { homeworkAt } from "../puzzles/homework";
import { paramsOf } from "../puzzles/homework-address";
import { outcomeOf } from "../puzzles/selection";
import type { Log, Member } from "./logs";
import { distinctName, type Room } from "./room";

/** Marks are a letter for each puzzle, and "-" for one that is not finished. */
const LETTERS: Record<Outcome, string> = {
  "at-once": "o",
  "after-tries": "t",
  "with-hint": "h",
  "answer-shown": "a",
  solved: "s",
};

/** A set is the same under any title. */
export const idOfHomework = (query: string) => hashOf(paramsOf(query).set ?? "");

/** The user's own. Throws if the set is damaged. */
export function marksFor(query: string): string {
  const outcomes = homeworkAt(paramsOf(query)).puzzles.map((it) => outcomeOf(progress.value, it));
  return outcomes.map((outcome) => (outcome ? LETTERS[outcome] : "-")).join("");
}

export function outcomeOfMark(letter?: string): Outcome | undefined {
  return (Object.keys(LETTERS) as Outcome[]).find((outcome) => LETTERS[outcome] === letter);
}

export function hasHomework(room: Room, query: string): boolean {
  return room.settings.value?.homework.map(idOfHomework).includes(idOfHomework(query)) ?? false;
}

export function removeHomework(room: Room, query: string) {
  const isOther = (other: string) => idOfHomework(other) !== idOfHomework(query);
  room.change(({ homework }) => ({ homework: homework.filter(isOther) }));
}

export function postHomework(room: Room, query: string) {
  const isOther = (other: string) => idOfHomework(other) !== idOfHomework(query);
  room.change(({ homework }) => ({ homework: [query, ...homework.filter(isOther)] }));
}

const unlocked = new WeakMap<Log, string>();

/** The marks in a log, for the organiser or for the pupil who wrote it. */
function marksIn(room: Room, log: Log): string {
  const { readingKey = "" } = room.isOrganiser ? log : room.log(room.keys.organiser);
  if (!log.marks) return "";
  if (!unlocked.has(log)) unlocked.set(log, unlock(room.keys.device, readingKey, log.marks) ?? "");
  return unlocked.get(log) ?? "";
}

/** What follows a set's id, or "pupil", on its line. */
function lineOf(room: Room, log: Log, name: string): string {
  const line = marksIn(room, log)
    .split("\n")
    .find((line) => line.startsWith(`${name} `));
  return line?.slice(name.length + 1) ?? "";
}

/** Two reports of one pupil, as one. A solve stands. */
function joinMarks(earlier: string, later: string): string {
  const joined = [...later].map((mark, at) => {
    const before = earlier[at] ?? "-";
    return mark === "-" || isSolved(outcomeOfMark(before)) ? before : mark;
  });
  return joined.join("");
}

/** What a pupil has done here, and what they have handed in from any device. */
export function ownMarks(room: Room, query: string): string {
  return joinMarks(lineOf(room, room.log(), idOfHomework(query)), marksFor(query));
}

/** Brings a pupil's log up to date with their progress. */
export function handIn(room: Room) {
  const { readingKey, settings } = room.log(room.keys.organiser);
  const lines = settings?.homework.map((it) => `${idOfHomework(it)} ${ownMarks(room, it)}`);
  const pupil = pupilId.value.id || lineOf(room, room.log(), "pupil");
  if (pupil && lines?.length) lines.push(`pupil ${pupil}`);
  const text = lines?.join("\n") ?? "";
  if (!readingKey || !room.isInside || text === marksIn(room, room.log())) return;
  const { device } = room.keys;
  room.write({ readingKey: readingKeyOf(device), marks: lock(device, readingKey, text) });
}

/** Links may be opened in any order. The pupil's `id` tells two of the same name apart. */
export function takeHandIn(room: Room, query: string, { id, name }: Member, marks: string) {
  if (!hasHomework(room, query)) postHomework(room, query);
  const key = `${idOfHomework(query)} ${name}\n${id}`;
  room.keep(({ handIns }) => ({
    handIns: { ...handIns, [key]: joinMarks(handIns[key] ?? "", marks) },
  }));
}

/** The members, and those who have handed in by link, by name. */
export function pupilsOf(room: Room, query: string): { name: string; marks: string }[] {
  const wanted = idOfHomework(query);
  const members = room.members.value.filter(({ id }) => id !== room.keys.organiser);
  const pupils = members.map(({ id, name }) => ({
    name,
    marks: lineOf(room, room.log(id), wanted),
  }));
  const ids = members.map(({ id }) => lineOf(room, room.log(id), "pupil"));
  for (const [key, marks] of Object.entries(room.stored.value?.handIns ?? {})) {
    if (!key.startsWith(`${wanted} `)) continue;
    const [name = "", id] = key.slice(wanted.length + 1).split("\n");
    // Someone may hand in by link first, and join later. A browser may serve several pupils.
    const member = pupils.find((pupil, at) => id && ids[at] === id && pupil.name === name);
    if (member) member.marks = joinMarks(marks, member.marks || marks);
    else pupils.push({ name: distinctName(name, pupils), marks });
  }
  return pupils.sort((one, other) => one.name.localeCompare(other.name));
}
