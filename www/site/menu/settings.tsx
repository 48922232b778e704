import { useState } from "preact/hooks";
import { codedError, messageOf } from "../../lib/errors";
import { lang, words } from "../../locales/text";
import { stoneSound } from "../../screens/play/sound";
import { AID_SETTINGS, aids } from "../../store/things/play";
import { showDialog } from "../../ui/dialogs";
import { explain } from "../../ui/errors";
import { Checkbox, Select } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { CHOICES, changeSettings, type Settings, settings } from "../../ui/settings";
import { OfflineOffers } from "./offline-offers";

const t = words("dialogs");
const siteWords = words("site");
const helpWords = words("help");

/** Each language goes by its own name, so that anyone can find theirs. */
const LANGUAGES: Record<string, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  ja: "日本語",
  ko: "한국어",
  ru: "Русский",
  vi: "Tiếng Việt",
  es: "Español",
};

const MENUS = ["lang", "scheme", "look", "labels"] as const;
const SWITCHES = [
  "coordinates",
  "moveNumbers",
  "showForbidden",
  "sound",
  "vibration",
  "confirmTouch",
] as const;

function SettingsDialog({ close }: { close(): void }) {
  const [problem, setProblem] = useState<Error>();
  const change = async (changes: Partial<Settings>) => {
    setProblem(undefined);
    await changeSettings(changes).catch((error) => {
      setProblem(codedError("not-loaded", messageOf(error)));
    });
    if (changes.sound) stoneSound();
  };
  return (
    <Dialog title={siteWords("settings")} close={close}>
      <div class="fields">
        {MENUS.map((key) => (
          <Select<string>
            name={key}
            label={t(key === "lang" ? "language" : key)}
            choices={CHOICES[key].map((value) => [value, LANGUAGES[value] ?? t(value as "auto")])}
            value={settings.value[key]}
            change={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <p class="note bad" role="alert">
        {problem && explain(lang.value, problem)}
      </p>
      <div>
        {SWITCHES.map((key) => (
          <Checkbox
            name={key}
            label={t(key)}
            value={settings.value[key]}
            change={(isOn) => change({ [key]: isOn })}
          />
        ))}
      </div>
      {(["marks", "warnings"] as const).map((aid) => (
        <Select
          name={aid}
          label={helpWords(aid)}
          choices={AID_SETTINGS.map((value) => [value, helpWords(value)] as const)}
          value={aids.value[aid]}
          change={(value) => aids.set({ ...aids.value, [aid]: value })}
        />
      ))}
      <p class="note">{helpWords("key")}</p>
      <OfflineOffers />
    </Dialog>
  );
}

export function openSettings() {
  showDialog((close) => <SettingsDialog close={close} />);
}
