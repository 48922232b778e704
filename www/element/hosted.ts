import type { Match } from "../play/match";
import { Controller } from "./controller";
import { PlayMode } from "./play-mode";

/** The site knows when its match is out of sight, and pauses it by itself. */
class HostedMode extends PlayMode {
  override pause() {}
  override resume() {}
}

/** The site's own board. The site supplies the match, and shows its own status and buttons. */
export class HostedController extends Controller {
  ready = Promise.resolve();

  host(match: Match, reset: () => void) {
    this.enter(() => new HostedMode(this, match, reset));
  }
}
