// What the compiler cannot tell about a translation: that it fills in what the English does.
import assert from "node:assert/strict";
import test from "node:test";
import * as en from "../../www/locales/en";
import * as es from "../../www/locales/es";
import * as ja from "../../www/locales/ja";
import * as ko from "../../www/locales/ko";
import * as ru from "../../www/locales/ru";
import * as vi from "../../www/locales/vi";
import * as zhHans from "../../www/locales/zh-Hans";
import * as zhHant from "../../www/locales/zh-Hant";

/** Each language's messages, and the number of forms that its plurals take. */
const TRANSLATIONS = {
  "zh-Hans": [zhHans, 1],
  "zh-Hant": [zhHant, 1],
  ja: [ja, 1],
  ko: [ko, 1],
  ru: [ru, 3],
  vi: [vi, 1],
  es: [es, 2],
};

const shownValues = (message) => [...new Set(message.match(/\{\w+\}/g))].sort().join(" ");
const plurals = (message) => [...message.matchAll(/\{(\w+)\|([^}]*)\}/g)];

function faultOf(message, english, formCount) {
  if (message === undefined) return "is missing";
  if (shownValues(message) !== shownValues(english)) return `must show ${shownValues(english)}`;
  for (const [, name, forms] of plurals(message)) {
    if (!new RegExp(`\\{${name}[|}]`).test(english)) return `has no ${name} to count`;
    if (forms.split("|").length !== formCount) return `needs ${formCount} plural forms`;
  }
  const isSentence = /\w+ \w+ \w+ \w+/.test(english);
  return isSentence && message === english ? "is in English" : undefined;
}

for (const [lang, [messages, formCount]] of Object.entries(TRANSLATIONS)) {
  test(`${lang} shows the values that English shows, with its own plurals`, () => {
    const faults = Object.entries(en).flatMap(([area, table]) =>
      Object.entries(table).flatMap(([key, english]) => {
        const fault = faultOf(messages[area]?.[key], english, formCount);
        return fault ? [`${area}.${key} ${fault}`] : [];
      }),
    );
    assert.deepEqual(faults, []);
  });
}
