// Made-up records of any size, the same at each run.

const RENLIB_HEADER = [255, ...Buffer.from("RenLib"), 255, 3, 4, ...Array(10).fill(255)];
const [HAS_SIBLING, IS_LEAF] = [0x80, 0x40];

/** Gives whole numbers below a bound.
 * @param {number} seed */
function randomNumbers(seed) {
  let state = seed;
  return (/** @type {number} */ bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A cell that is not taken. Those on every fifth line of a slant stay empty, so nobody wins.
 * @param {(bound: number) => number} random
 * @param {number[]} taken */
function freeCell(random, taken) {
  for (;;) {
    const [x, y] = [2 + random(11), 2 + random(11)];
    if ((x + 2 * y) % 5 !== 0 && !taken.includes(15 * y + x)) return 15 * y + x;
  }
}

/** A RenLib library with one to four moves in each position.
 * @param {number} nodes */
export function library(nodes) {
  const random = randomNumbers(1);
  const bytes = Buffer.alloc(RENLIB_HEADER.length + 2 * nodes);
  bytes.set(RENLIB_HEADER);
  let at = RENLIB_HEADER.length;
  /** @type {(count: number, line: number[]) => void} */
  const grow = (count, line) => {
    const taken = [...line];
    for (let left = Math.min(count, 1 + random(4)), rest = count; left > 0; left--) {
      const [size, cell] = [Math.floor(rest / left), freeCell(random, taken)];
      rest -= size;
      taken.push(cell);
      bytes[at++] = 16 * Math.floor(cell / 15) + (cell % 15) + 1;
      bytes[at++] = (left > 1 ? HAS_SIBLING : 0) | (size === 1 ? IS_LEAF : 0);
      if (size > 1) grow(size - 1, [...line, cell]);
    }
  };
  grow(nodes, []);
  return bytes;
}

/** A database in RenjuNet's XML, of games of 20 to 59 moves under Soosõrv-8.
 * @param {number} count */
export function renjuNet(count) {
  const random = randomNumbers(2);
  const name = (/** @type {number} */ cell) =>
    `${String.fromCharCode(97 + (cell % 15))}${15 - Math.floor(cell / 15)}`;
  const players = Array.from(
    { length: 5000 },
    (_, id) => `<player id="${id}" name="Player" surname="${id}"/>`,
  );
  const games = Array.from({ length: count }, (_, id) => {
    const cells = [112];
    for (let left = 22 + random(40); left > 0; left--) cells.push(freeCell(random, cells));
    const refused = cells.splice(-3).map(name);
    const seats = `black="${random(5000)}" white="${random(5000)}" bresult="${random(3) / 2}"`;
    const opening = `rule="1" alt="${refused}" swap="${random(2) ? "R-" : "--"}"`;
    const moves = cells.map(name).join(" ");
    return `<game id="${id}" tournament="1" round="1" ${seats} ${opening}><move>${moves}</move></game>`;
  });
  return Buffer.from(`<?xml version="1.0"?>
<database>
<rules><rule id="1" name="Soosyrv-8" category="1"/></rules>
<players>${players.join("\n")}</players>
<tournaments><tournament id="1" name="Open" start="2024-05-01"/></tournaments>
<games>${games.join("\n")}</games>
</database>`);
}
