import { defineBoard } from "../../element/element";
import { EmbeddedController } from "../../element/embedded";
import { viewOptions } from "../../ui/settings";
import type { Board } from "../../wasm/full";
import { elementOf } from "./board";

/** The very element that a reader's page would show, in the site's language and scheme. */
export function SiteBoard({ board, ...more }: { board: Board; save?: string; onmove?(): void }) {
  defineBoard(EmbeddedController);
  const { lang, scheme } = viewOptions();
  const theme = `${board.attributes.theme ?? ""} ${scheme === "auto" ? "" : scheme}`;
  return elementOf(board, { ...more, lang, theme });
}
