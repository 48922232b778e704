import { withMessages } from "../locales/text";
import type { Host } from "../ui/host";

/** Runs a part of the shell that loads on demand, or says why it cannot. */
export function later(host: Host, use: (parts: typeof import("./later")) => void): Promise<void> {
  return withMessages(host.lang, import("./later")).then(use, (error) => host.complain(error));
}
