import { adoptStyles } from "../lib/dom";
import css from "./review-graph.css";
import { stepOfKey } from "./stepping";

/** In per cent from the top. Neighbouring flags take turns, so that they do not cover each other. */
const FLAG_HEIGHTS = [50, 18, 82];
/** A slider also takes the keys for up and down. */
const VERTICAL_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface GraphProps {
  /** Black's winning chance in each position from the start, or null where it is not known. */
  chances: (number | null)[];
  /** The positions that an error led to. */
  flags: number[];
  /** The position on show. */
  at: number;
  /** For a screen reader: the graph's name, and the position on show. */
  label: string;
  value: string;
  onPick(index: number): unknown;
}

/** The winning chances over a game. It is also the slider that picks a position. */
export function ReviewGraph({ chances, flags, at, label, value, onPick }: GraphProps) {
  adoptStyles(css);
  const last = Math.max(chances.length - 1, 0);
  const x = (index: number) => index / Math.max(last, 1);
  const known = chances.flatMap((chance, index) => (chance === null ? [] : [{ chance, index }]));
  const start = x(known[0]?.index ?? 0);
  const end = x(known.at(-1)?.index ?? 0);
  const curve = known.map(({ chance, index }) => `L${x(index)} ${1 - chance}`).join("");

  const go = (index: number) => onPick(Math.min(Math.max(index, 0), last));
  const pointed = (event: PointerEvent) => {
    const graph = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") graph.setPointerCapture(event.pointerId);
    else if (!graph.hasPointerCapture(event.pointerId)) return;
    const { left, width } = graph.getBoundingClientRect();
    go(Math.round(((event.clientX - left) / width) * last));
  };
  const pressed = (event: KeyboardEvent) => {
    const by = stepOfKey(event.key) ?? VERTICAL_STEPS[event.key];
    if (by === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(at + by);
  };
  return (
    <div
      class="review-graph"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={at}
      aria-valuetext={value}
      onPointerDown={pointed}
      onPointerMove={pointed}
      onKeyDown={pressed}
    >
      <svg preserveAspectRatio="none" viewBox="0 0 1 1" aria-hidden="true">
        <path class="white" d={`M${start} 0H${end}V1H${start}Z`} />
        <path class="black" d={`M${start} 1${curve}L${end} 1Z`} />
        <path class="even" d="M0 .5H1" />
        <path class="cursor" d={`M${x(at)} 0V1`} />
      </svg>
      {flags
        .toSorted((a, b) => a - b)
        .map((index, place) => {
          const top = FLAG_HEIGHTS[place % FLAG_HEIGHTS.length];
          return (
            <b
              key={index}
              aria-hidden="true"
              style={{ left: `${100 * x(index)}%`, top: `${top}%` }}
            >
              {index}
            </b>
          );
        })}
    </div>
  );
}
