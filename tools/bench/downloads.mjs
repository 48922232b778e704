import { exchange } from "./rig.mjs";

/** @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<import("./rig.mjs").Figure[]>} */
export async function downloads(rig) {
  await (
    await rig.open({ boards: '<wuziqi-board opponent="computer"></wuziqi-board>'.repeat(20) })
  ).close();
  const embeds = rig.kilobytesSent;

  rig.requested = [];
  const page = await rig.open();
  const firstMove = rig.kilobytesSent;
  await exchange(page);
  const firstReply = rig.kilobytesSent;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  rig.requested = [...new Set(rig.requested)];
  return [
    { name: "Download before the first move", value: firstMove, unit: "KB", limit: 100 },
    {
      name: "Download before the computer's first reply",
      value: firstReply,
      unit: "KB",
      limit: 250,
    },
    { name: "Download for twenty embedded boards", value: embeds, unit: "KB", limit: 100 },
    {
      name: "All that is stored for offline use, bar weights",
      value: rig.kilobytesSent,
      unit: "KB",
    },
    { name: "Requests to other origins", value: rig.foreign.length, unit: "", limit: 0 },
  ];
}
