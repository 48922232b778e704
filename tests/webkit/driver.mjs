// WebKitGTK's MiniBrowser, through its WebDriver. It needs a display, such as xvfb-run's.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { listen } from "../../tools/lib/server.mjs";

const PATIENCE_MS = 60_000;

/** Polls until `read` gives something that `accepts` takes. */
export async function until(read, accepts = Boolean) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (accepts(value)) return value;
    assert.ok(Date.now() < deadline, `Waited for ${read}, and got ${JSON.stringify(value)}`);
    await pause(50);
  }
}

export async function startWebKit() {
  const free = await listen(() => {});
  const { port } = new URL(free.url);
  await free.close();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
  });
  await once(driver, "spawn");

  async function command(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  }

  await until(() => command("GET", "/status").catch(() => undefined));
  const { sessionId, capabilities } = await command("POST", "/session", { capabilities: {} });
  const send = (name, body) => command("POST", `/session/${sessionId}/${name}`, body);
  await send("window/rect", { width: 1280, height: 900 });
  return {
    version: capabilities.browserVersion,
    goTo: (url) => send("url", { url }),
    run: (code, ...args) =>
      send("execute/sync", { script: `return (${code})(...arguments)`, args }),
    clickAt([x, y]) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async close() {
      await command("DELETE", `/session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
