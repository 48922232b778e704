// Radio groups whose choices are pictures.
import type { ComponentChildren } from "preact";
import { lang, words } from "../../../locales/text";
import { levelName, lists } from "../../../play/lists";
import { Face } from "../../../ui/face";

const t = words("dialogs");

interface Chosen {
  value: string;
  change(value: string): void;
}

interface TilesProps extends Chosen {
  name: string;
  legend: string;
  tiles: { value: string; picture: ComponentChildren; label: string }[];
}

export function Tiles({ name, legend, tiles, value: chosen, change }: TilesProps) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={`tiles ${name}`}>
        {tiles.map(({ value, picture, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === chosen}
              onChange={() => change(value)}
            />
            <span>
              {picture}
              {label}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function LevelTiles(chosen: Chosen) {
  const tiles = lists().levels.map((level) => ({
    value: `${level}`,
    picture: <Face level={level} />,
    label: levelName(lang.value, level),
  }));
  return <Tiles name="level" legend={t("level")} tiles={tiles} {...chosen} />;
}
