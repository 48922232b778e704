// The players of the live benchmark: the page's own table, cipher and client, without a screen.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Game, initSync, Table } from "../../pkg/play/wuziqi.js";
import { Connection } from "../../www/net/connection";
import { Channel, seriesOfSecrets, tableOf } from "../../www/screens/live/channel";
import { invitationLink, newSecrets, secretsOfLink } from "../../www/screens/live/links";

const MOVES = 24;
/** So each seat moves every five seconds. */
const THINKING_MS = 2500;
const JOIN_AT_ONCE = 10;
/** A move that takes longer than this is lost, and so are those that would have followed it. */
const PATIENCE_MS = 120_000;
const BOARD_SIDE = 15;

initSync({ module: readFileSync("pkg/play/wuziqi_bg.wasm") });

class Player {
  check = () => {};

  /** @param {Table} table
   * @param {import("../../www/store/things/live").Secrets} secrets
   * @param {string[]} urls */
  constructor(table, secrets, urls) {
    this.table = table;
    this.connection = new Connection(async () => urls);
    this.channel = new Channel(table, secrets, this.connection, { changed: () => this.check() });
  }

  /** @param {() => boolean} condition
   * @returns {Promise<number | undefined>} when it came to hold, unless it never did */
  until(condition) {
    return new Promise((resolve) => {
      const finish = (/** @type {number | undefined} */ time) => {
        clearTimeout(timer);
        this.check = () => {};
        resolve(time);
      };
      const timer = setTimeout(finish, PATIENCE_MS);
      this.check = () => condition() && finish(performance.now());
      this.check();
    });
  }

  get stones() {
    const game = this.table.game();
    const stones = game.cells().join("");
    game.free();
    return stones;
  }
}

/** @param {string[]} urls
 * @returns {[Player, Player]} */
function seatPair(urls) {
  const secrets = newSecrets();
  const guests = secretsOfLink(`${invitationLink(secrets)}`);
  const series = seriesOfSecrets(secrets);
  const opponent = /** @type {const} */ ({ kind: "live", you: "first", series, round: 1 });
  const host = Table.host(new Game().save(), { opponent }, secrets.host, Date.now());
  const guest = tableOf(guests);
  return [new Player(host, secrets, urls), new Player(guest, guests, urls)];
}

/** @param {Player} player */
function untilSeated(player) {
  return player.until(() => player.table.tableView(Date.now()).stage === "playing");
}

/** @param {[Player, Player]} pair
 * @param {(tapped: number, seen: number) => void} arrived */
async function play([host, guest], arrived) {
  for (let move = 0; move < MOVES; move++) {
    const [mover, friend] = move % 2 === 0 ? [host, guest] : [guest, host];
    await sleep(THINKING_MS * (move === 0 ? Math.random() : 1));
    const place = { x: move % BOARD_SIDE, y: Math.floor(move / BOARD_SIDE) };
    const tapped = performance.now();
    const [event] = mover.table.apply(mover === host ? "first" : "second", { place }, Date.now());
    if (event?.type === "refused") throw new Error(`A move was refused: ${event.refusal.code}`);
    mover.channel.flush();
    const seen = await friend.until(() => friend.table.view().canPlace);
    if (seen === undefined) return;
    arrived(tapped, seen);
  }
}

/** Seats every game, and then plays them all at once.
 * @param {number} count
 * @param {string[]} urls
 * @param {() => unknown} interrupt called when a third of the moves have arrived */
export async function playGames(count, urls, interrupt) {
  /** @type {[Player, Player][]} */
  const pairs = [];
  /** @type {{ tapped: number, seen: number }[]} */
  const moves = [];
  const planned = count * MOVES;
  const arrived = (/** @type {number} */ tapped, /** @type {number} */ seen) => {
    if (moves.push({ tapped, seen }) === planned / 3) interrupt();
  };
  try {
    while (pairs.length < count) {
      const joining = Math.min(JOIN_AT_ONCE, count - pairs.length);
      pairs.push(...Array.from({ length: joining }, () => seatPair(urls)));
      const seated = await Promise.all(pairs.slice(-joining).flat().map(untilSeated));
      if (seated.includes(undefined)) throw new Error(`Of ${pairs.length} games one never began.`);
    }
    await Promise.all(pairs.map((pair) => play(pair, arrived)));
    const differing = pairs.filter(([host, guest]) => host.stones !== guest.stones).length;
    return { planned, moves, differing };
  } finally {
    for (const { channel, connection } of pairs.flat()) {
      channel.close();
      connection.close();
    }
  }
}
