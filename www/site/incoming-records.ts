// A record or a link that is pasted or dropped is opened, on whatever screen.
import { openPastedInvitation } from "../screens/live/entry";
import { dialogs } from "../ui/dialogs";
import { open, visit } from "../ui/navigation";

function pasted(event: ClipboardEvent) {
  const { clipboardData, defaultPrevented } = event;
  const isField = (event.composedPath()[0] as Element).matches?.("input, textarea");
  const isTaken = defaultPrevented || isField || visit.value.screen === "open";
  const files = [...(clipboardData?.files ?? [])];
  const record = files.length > 0 ? files : clipboardData?.getData("text/plain").trim();
  if (!record || isTaken || dialogs.value.length > 0) return;
  event.preventDefault();
  if (typeof record === "string" && openPastedInvitation(record)) return;
  open("open", { data: { record } });
}

/** Left to the browser, a dropped file would replace the page. */
function dropped(event: DragEvent) {
  const record = [...(event.dataTransfer?.files ?? [])];
  if (record.length === 0) return;
  event.preventDefault();
  open("open", { data: { record } });
}

export function takeIncomingRecords() {
  addEventListener("paste", pasted);
  addEventListener("drop", dropped);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
