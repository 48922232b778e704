// A face for each of the computer's levels, from the dizzy one to the one with a crown.

const DOT_EYES = "M15 20v2m10-2v2";

/** On a 40×40 grid: the skin's colour, and the lines drawn on it. */
const FACES: [skin: string, lines: string][] = [
  ["#d8d2c4", "m12 18 5 5m0-5-5 5m11-5 5 5m0-5-5 5M14 30q3-3 6 0t6 0"],
  ["#bfdc9a", `${DOT_EYES}m-7 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0m2-17V8q1-4 6-3-1 4-6 3`],
  ["#f5d77e", `${DOT_EYES}m-12 5q7 7 14 0`],
  ["#9fd3cf", `${DOT_EYES}m-13-6h6m4-1q3-3 6-1M15 29q6 2 11-2`],
  ["#f2ab7c", `${DOT_EYES}m-14-7 7 3m11-3-7 3m-7 12h10`],
  [
    "#a9c3ee",
    "M9 20a4 4 0 1 0 9 0 4 4 0 0 0-9 0m13 0a4 4 0 1 0 9 0 4 4 0 0 0-9 0h-4m-2 10q4 2 8 0",
  ],
  ["#cbb6e4", "M11 19q3 3 6 0m6 0q3 3 6 0M20 25q-5 0-9 6m9-6q5 0 9 6m-11 0 2 5 2-5"],
  ["#f0bd45", "M15 22v2m10-2v2m-10 5q5 4 10 0M12 16l-1-8 5 3 4-6 4 6 5-3-1 8z"],
];

export function Face({ level }: { level: number }) {
  const [skin, lines] = FACES[level] ?? [];
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="20" fill={skin} stroke="none" />
      <path d={lines} />
    </svg>
  );
}
