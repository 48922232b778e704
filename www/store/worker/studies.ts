// The games that are open for Study. The worker holds them, so that a library of millions of nodes
// never stalls the page. It writes no edit: it answers with what the edit did.
import {
  type Browse,
  type Edit,
  Game,
  type Notice,
  type Report,
  Study,
  type StudyView,
  type Summary,
} from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import { using } from "../../lib/using";
import { currentCall } from "../../lib/worker-server";
import { patchesOf, read, refused, write } from "../database";
import type { Facts, GameChange, GameContents } from "../types";
import { refresh } from "./catalogue";
import {
  derive,
  factsOf,
  factsOfRecord,
  findCopy,
  gameOf,
  newGame,
  putGame,
  readContents,
  readGame,
  type StoredGame,
  saveOf,
  saveUnnamed,
} from "./games";
import { studyQueries } from "./study-queries";

/** A longer save is not rewritten at each edit. */
const LONGEST_WHOLE_SAVE = 64_000;
/** With more patches than this, a game is saved whole when it is next opened. */
const MOST_PATCHES = 500;
/** How long a game that the page has a copy of waits for storage. */
const PATIENCE_MS = 3000;

export interface View extends StudyView {
  row: Summary & Pick<Facts, "assumed">;
  report: Report | null;
  /** Whether it is in My games. */
  isFiled: boolean;
  original?: string;
  notice?: Notice;
}

export interface Latest {
  /** Unless it is stored nowhere. */
  rev?: string;
  view: View;
}

export interface Source {
  id: string;
  /** Its changes in the page's outbox. */
  pending?: (GameChange & { rev: string })[];
  /** Stands in if there is no such game. */
  save?: string;
  /** Whether an empty board does. */
  isNew?: boolean;
  way?: string;
}

interface Open {
  study: Study;
  facts: Facts;
  isStored: boolean;
  usesPatches: boolean;
}

const studies = new Map<string, Open>();
/** Games from files, for which storage had no room. They can be opened while this page lasts. */
export const unstored = new Map<string, StoredGame>();

function openAt(key: string): Open {
  const open = studies.get(key);
  if (!open) throw codedError("gone", "The game is not open.");
  return open;
}

export function studyAt(key: string): Study {
  return openAt(key).study;
}

function viewOf({ study, facts }: Open, notice?: Notice): View {
  const view = study.view();
  const { assumed, report = null, isLibrary = false, filed, deleted, original } = facts;
  const row = { ...view.summary, assumed, isLibrary };
  return { ...view, row, report, isFiled: Boolean(filed && !deleted), original, notice };
}

/** Play reads a game's save on the page, where no patch can be applied. */
function needsPatches(save: string, { names }: Facts): boolean {
  return save.length > LONGEST_WHOLE_SAVE && !names;
}

/** The stored game, with the outbox's changes. One that is stored nowhere has no revision. */
export async function latestGame({ id, pending = [], save, isNew }: Source): Promise<StoredGame> {
  const reading = read((it) => readGame(it, id));
  const hasStandIn = save || isNew || unstored.has(id) || pending.some(({ isWhole }) => isWhole);
  const late = () => new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  let found = await (hasStandIn ? Promise.race([reading.catch(refused), late()]) : reading);
  // Some may have been written since the page sent them.
  const unwritten = pending.slice(pending.findIndex(({ rev }) => rev === found?.heading.rev) + 1);
  for (const { facts, save, patch, rev } of unwritten) {
    const heading = { added: 0, updated: 0, rev, ...found?.heading, ...facts, id };
    if (save !== undefined) found = { heading: { ...heading, rev }, save, patches: [] };
    else if (found && !patch) found = { ...found, heading };
    else if (found && patch) {
      found = { ...found, heading: { ...heading, rev }, patches: [...found.patches, patch] };
    }
  }
  if (found) return found;
  if (!hasStandIn) throw codedError("gone", "There is no such game.");
  const given = () => using(save ? Game.load(save) : new Game(), (game) => ofSave(game, id));
  const standIn = unstored.get(id) ?? given();
  return { ...standIn, heading: { ...standIn.heading, rev: "", filed: false } };
}

function ofSave(game: Game, id = ""): StoredGame {
  return newGame(game, id, factsOfRecord(game));
}

/** The revision stays, so other tabs' patches still fit. */
async function saveWhole({ heading: { id, rev } }: StoredGame, save: string) {
  await write(async (writing) => {
    const heading = await writing.objectStore("games").get(id);
    if (heading?.rev === rev) await putGame(writing, { heading, save, patches: [] });
  });
}

function studyOf(game: Game, before?: Study): Study {
  if (!before?.followMatch(game)) return Study.taking(game);
  game.free();
  return before;
}

function hold(key: string, stored: StoredGame, way?: string, before?: Study): Latest {
  const study = studyOf(gameOf(stored), before);
  const facts = factsOf(stored.heading);
  const rev = stored.heading.rev || undefined;
  const usesPatches = Boolean(rev) && needsPatches(stored.save, facts);
  const open = { study, facts, isStored: Boolean(rev), usesPatches };
  if (usesPatches) study.takePatch();
  if (stored.patches.length > MOST_PATCHES) saveWhole(stored, study.save()).catch(refused);
  if (study !== before) {
    if (way) study.browse({ kind: "way", way });
    studies.get(key)?.study.free();
  }
  studies.set(key, open);
  return { rev, view: viewOf(open) };
}

function contentsAfterEdit(open: Open, changed: Partial<Facts>): GameContents {
  const { study } = open;
  const now = { ...changed, updated: Date.now(), filed: true, studied: true, deleted: 0 };
  open.facts = { ...open.facts, ...now };
  const facts = open.isStored ? now : open.facts;
  open.isStored = true;
  if (open.usesPatches)
    return { facts, patch: study.takePatch(), ...derive(study, open.facts.origin) };
  const { names } = open.facts;
  const save = names ? using(study.game(), (game) => saveUnnamed(game, names)) : study.save();
  open.usesPatches = needsPatches(save, open.facts);
  if (open.usesPatches) study.takePatch();
  return { facts, save, ...derive(study, open.facts.origin, study.fingerprint()) };
}

export const studyCalls = {
  async open(key: string, source: Source): Promise<Latest> {
    currentCall().release();
    return hold(key, await latestGame(source), source.way);
  },

  /** Brings an open game from the revision `rev` to the stored one. */
  async follow(key: string, id: string, rev?: string): Promise<Latest> {
    currentCall().release();
    const open = openAt(key);
    const reading = read(async (reading) => {
      const heading = await reading.objectStore("games").get(id);
      if (!heading || heading.rev === rev) return { heading, since: [] };
      const patches = await reading.objectStore("patches").getAll(patchesOf(id));
      const first = patches.findIndex(({ base }) => base === rev);
      if (first >= 0) return { heading, since: patches.slice(first) };
      return { heading, whole: await readContents(reading, heading) };
    });
    const found = await reading.catch(refused);
    if (!found) return { rev, view: viewOf(open) };
    const { heading, since = [], whole } = found;
    if (whole) return hold(key, whole, open.study.way(), open.study);
    for (const { patch } of since) open.study.applyPatch(patch);
    // If it has been erased, the next edit stores it anew.
    if (heading) open.facts = factsOf(heading);
    else Object.assign(open, { isStored: false, usesPatches: false });
    return { rev: heading?.rev, view: viewOf(open) };
  },

  close(key: string) {
    studies.get(key)?.study.free();
    studies.delete(key);
  },

  browse(key: string, browse: Browse): View {
    studyAt(key).browse(browse);
    return viewOf(openAt(key));
  },

  edit(key: string, edit: Edit): { view: View; contents?: GameContents } {
    const open = openAt(key);
    const { study, facts } = open;
    const { revision } = study;
    const notice = study.edit(edit);
    const confirmsRule = edit.kind === "rule" && !notice && facts.assumed?.includes("rule");
    if (study.revision === revision && !confirmsRule) return { view: viewOf(open, notice) };
    const assumed = facts.assumed?.filter((what) => what !== "rule");
    const contents = contentsAfterEdit(open, confirmsRule ? { assumed } : {});
    return { view: viewOf(open, notice), contents };
  },

  setFacts(key: string, facts: Partial<Facts>): View {
    const open = openAt(key);
    open.facts = { ...open.facts, ...facts };
    return viewOf(open);
  },

  query(key: string, name: keyof typeof studyQueries, args: unknown[]): unknown {
    const query = studyQueries[name] as (...args: unknown[]) => unknown;
    return query(studyAt(key), ...args);
  },

  /** The id of the stored game that has all the moves of this save, if there is one. */
  async findCopy(save: string): Promise<string | undefined> {
    currentCall().release();
    const incoming = using(Game.load(save), ofSave);
    const finding = refresh().then(() => read((reading) => findCopy(reading, incoming)));
    const copy = (await finding.catch(refused))?.copy;
    return copy?.deleted ? undefined : copy?.id;
  },

  contentsOf(save: string): GameContents {
    const { heading } = using(Game.load(save), ofSave);
    const { card, prints } = heading;
    return { facts: { ...factsOf(heading), filed: true, studied: true }, save, card, prints };
  },

  async saveOf(id: string, pending?: Source["pending"]): Promise<string> {
    currentCall().release();
    const stored = await latestGame({ id, pending });
    return stored.heading.names ? using(gameOf(stored), (game) => game.save()) : saveOf(stored);
  },
};
