// Finding, installing and starting the two browsers that tests and benchmarks drive.
import { existsSync } from "node:fs";
import path from "node:path";
import { run, say, ToolError, which } from "./process.mjs";
import { addToPath, cache, fromPathOrConda } from "./toolchain.mjs";

/** @typedef {"firefox" | "chromium"} BrowserName */

const PLACES = {
  firefox: [
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ],
  chromium: [
    // It opens a tab for a fraction of the whole browser's cost.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
};
const isRoot = process.getuid?.() === 0;

/** @param {BrowserName} name */
function find(name) {
  const places = PLACES[name].map((place) => (path.isAbsolute(place) ? place : which(place)));
  return process.env[name.toUpperCase()] || places.find((place) => place && existsSync(place));
}

/** @param {BrowserName} name */
async function download(name) {
  const { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import("@puppeteer/browsers");
  const browser = name === "firefox" ? Browser.FIREFOX : Browser.CHROME;
  const cacheDir = path.join(cache, "browsers");
  const installed = (await getInstalledBrowsers({ cacheDir })).find((b) => b.browser === browser);
  if (installed) return installed.executablePath;
  const advice = `Install ${name}, or set ${name.toUpperCase()} to its path.`;
  const platform = detectBrowserPlatform();
  if (!platform) throw new ToolError(advice);
  say(`Downloading ${name} into ${cacheDir}`);
  const limit = new Promise((_, reject) => {
    setTimeout(reject, 600_000, new Error("no result in 10 minutes")).unref();
  });
  const fetched = resolveBuildId(browser, platform, "stable").then((buildId) =>
    install({ browser, buildId, cacheDir }),
  );
  try {
    await Promise.race([fetched, limit]);
    return (await fetched).executablePath;
  } catch (error) {
    throw new ToolError(`Could not download ${name} (${error}). ${advice}`);
  }
}

/** @param {BrowserName} name
 * @returns {Promise<string>} the browser's path; its folder is on the PATH, for geckodriver */
export async function needBrowser(name) {
  if (!find(name) && name === "firefox") await fromPathOrConda("firefox");
  if (!find(name) && name === "chromium" && isRoot && which("apt-get")) {
    say("Installing Chromium with apt-get");
    const options = { minutes: 15, env: { DEBIAN_FRONTEND: "noninteractive" } };
    await run("apt-get", ["update"], options);
    const flags = ["-y", "--no-install-recommends"];
    await run("apt-get", ["install", ...flags, "chromium-headless-shell"], options);
  }
  const program = find(name) ?? (await download(name));
  addToPath(path.dirname(program), false);
  return program;
}

/** @param {BrowserName} name
 * @param {{ userDataDir?: string }} options a profile on disk, which outlasts the browser */
export async function launch(name, options = {}) {
  const executablePath = await needBrowser(name);
  const { default: puppeteer } = await import("puppeteer-core");
  const common = { executablePath, timeout: 180_000, protocolTimeout: 300_000, ...options };
  if (name === "firefox") {
    const extraPrefsFirefox = {
      "remote.events.async.enabled": true,
      // Gives pages `TestUtils.gc()`, for the leak test.
      "dom.testing.testutils.enabled": true,
    };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium refuses to start as root with its sandbox on.
  return puppeteer.launch({ ...common, args: isRoot ? [...args, "--no-sandbox"] : args });
}
