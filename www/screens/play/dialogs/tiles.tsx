// Radio groups whose choices are pictures.
import type { ComponentChildren } from "preact";
import { lang, words } from "../../../locales/text";
import { levelName, lists } from "../../../play/lists";
import { Face } from "../../../ui/face";
import { Icon } from "../../../ui/icon";

const t = words("dialogs");
const siteWords = words("site");

const SCALES = "M12 4v16m-4 0h8M5 7h14M5 7l-3 7q3 3 6 0zm14 0-3 7q3 3 6 0z";

interface Chosen {
  value: string;
  change(value: string): void;
}

interface TilesProps extends Chosen {
  name: string;
  legend: string;
  tiles: { value: string; picture: ComponentChildren; label: ComponentChildren }[];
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
  const about = <small>{t("evenAbout")}</small>;
  const even = {
    value: "even",
    picture: <Icon path={SCALES} />,
    label: [siteWords("even"), about],
  };
  return <Tiles name="level" legend={t("level")} tiles={[even, ...tiles]} {...chosen} />;
}
