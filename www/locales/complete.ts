// Only for the compiler: each language's file types its own tables, and here none may lack one.
import type { Messages } from "./parts";

type Complete<Language extends Messages> = Language;

export type Translations = [
  Complete<typeof import("./zh-Hans")>,
  Complete<typeof import("./zh-Hant")>,
  Complete<typeof import("./ja")>,
  Complete<typeof import("./ko")>,
  Complete<typeof import("./ru")>,
  Complete<typeof import("./vi")>,
  Complete<typeof import("./es")>,
];
