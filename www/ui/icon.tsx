// Line icons on a 24×24 grid. Each is one path; a screen may pass `Icon` a path of its own.

export const ICONS = {
  play: "M4 9a5 5 0 1 0 10 0A5 5 0 0 0 4 9m10 1a5 5 0 1 1-4 4",
  puzzles: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
  study: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 21 21",
  library: "M4 4h7v7H4zm9 0h7v7h-7zm-9 9h7v7H4zm9 0h7v7h-7z",
  ladder: "M7 4h10v5a5 5 0 0 1-10 0zm0 2H4q0 5 4 6m9-6h3q0 5-4 6m-4 2v6m-4 0h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  back: "m15 5-7 7 7 7",
  undo: "M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-2",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h2",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  add: "M12 5v14M5 12h14",
  again: "M20 12a8 8 0 1 1-3-6l3 2m0-5v5h-5",
  flag: "M6 21V4h12l-3 4 3 4H6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  people: "M5 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 20a6 6 0 0 1 12 0m1-15a3 3 0 1 1 0 6m2 3q5 1 5 6",
  live: "M13 3 5 14h6l-1 7 9-11h-7z",
  close: "M6 6l12 12M18 6 6 18",
  bin: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  next: "m9 5 7 7-7 7",
};

export function Icon({ path }: { path: string }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
