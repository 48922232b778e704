import type { Match } from "../play/match";
import { Controller } from "./controller";
import { PlayMode } from "./play-mode";

/** The site's own board. The site supplies the match, and shows its own status and buttons. */
export class HostedController extends Controller {
  ready = Promise.resolve();

  /** `ready` waits for `start`. */
  hostUntil(start: Promise<void>) {
    this.ready = start;
  }

  host(match: Match, reset: () => void) {
    this.enter(() => new PlayMode(this, match, reset));
  }
}
