import { defineBoard } from "../element/element";

export async function load() {
  defineBoard((await import("../element/embedded")).EmbeddedController);
  return import("../features/share/parts");
}
