// The package's main export, and the script of an embed.
import { defineBoard } from "./element/element";
import { EmbeddedController } from "./element/embedded";

defineBoard(EmbeddedController);
