// The shipped wasm behind the Gomocup protocol.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import readline from "node:readline";
import { assert, inNode, root } from "./harness/index.mjs";

const script = path.join(root, "tools/pbrain.mjs");

inNode("pbrain finds its network for each rule, and blocks a four", () => {
  const board = "BOARD\n0,0,1\n1,1,2\n2,2,2\n3,3,2\n4,4,2\n0,14,1\n14,0,1\n14,14,1\nDONE\n";
  for (const rule of [0, 1, 4]) {
    const input = `START 15\nINFO rule ${rule}\nINFO max_node 1000\n${board}`;
    const { stdout, status } = spawnSync(process.execPath, [script], { input, encoding: "utf8" });
    assert.match(stdout, /^OK\nMESSAGE depth [^\n]*\n5,5\n$/);
    assert.equal(status, 0);
  }
});

inNode("pbrain ends quietly when its manager has gone", async () => {
  const child = spawn(process.execPath, [script]);
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  child.stdout.destroy();
  child.stdin.write("START 15\n");
  const [status] = await once(child, "close");
  assert.deepEqual([status, complaints], [0, ""]);
});

inNode("pbrain analyses for Yixin-Board until yxstop", async () => {
  const child = spawn(process.execPath, [script]);
  const board = "yxboard\n2,2,1\n3,3,2\ndone";
  child.stdin.write(`INFO timeout_turn 1800000\nstart 15 15\n${board}\nyxnbest 2\n`);
  const answers = [];
  for await (const line of readline.createInterface({ input: child.stdout })) {
    if (!line.startsWith("MESSAGE")) answers.push(line);
    if (answers.length === 2) child.stdin.end();
    else if (line.startsWith("MESSAGE (2) depth")) child.stdin.write("yxstop\n");
  }
  assert.match(answers.join(" "), /^OK \d+,\d+$/);
});
