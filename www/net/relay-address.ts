// Finds the site's relay in the relay.json beside its page.
import { codedError, codeOf, messageOf } from "../lib/errors";

const PATIENCE_MS = 10_000;

function badFile(reason: string): Error {
  return codedError("bad-relay", `relay.json: ${reason}`);
}

function socketAddress(written: unknown, page: string): string {
  if (typeof written !== "string" || written === "") throw badFile("`url` names no address");
  const address = new URL(written, page);
  address.protocol = address.protocol.replace("http", "ws");
  if (!["ws:", "wss:"].includes(address.protocol)) throw badFile(`${written} is no WebSocket`);
  if (page.startsWith("https:") && address.protocol === "ws:") {
    throw codedError("insecure-relay", `relay.json: ${written} has no TLS`);
  }
  return address.href;
}

/** The addresses in the file: `url` is one, or a list of a cluster's nodes. */
export function readRelayFile(text: string, page: string): string[] {
  try {
    const written: unknown[] = [JSON.parse(text)?.url].flat();
    if (written.length === 0) throw badFile("`url` names no address");
    return written.map((each) => socketAddress(each, page));
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof TypeError
      ? badFile(messageOf(error))
      : error;
  }
}

/** Throws `no-relay`, `bad-relay` or `insecure-relay`, and others if the site is out of reach. */
export async function findRelay(): Promise<string[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch("relay.json", { cache: "no-cache", signal });
  if (response.status >= 500) throw new Error(`relay.json: HTTP ${response.status}`);
  // Some hosts answer for a missing file with 403, or with a page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw codedError("no-relay", "There is no relay.json.");
  return readRelayFile(await response.text(), location.href);
}

/** Why a site has no live games, as opposed to a relay that is out of reach just now. */
export function setupFault(error: unknown) {
  return (["no-relay", "bad-relay", "insecure-relay"] as const).find(
    (code) => code === codeOf(error),
  );
}

export function hasRelay(): Promise<boolean> {
  return findRelay().then(Boolean, (error) => {
    if (setupFault(error) && codeOf(error) !== "no-relay") console.warn(error);
    return !setupFault(error);
  });
}
