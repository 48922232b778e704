import type { Feature } from "../play/host";
import { openDialogs } from "../ui/open-dialogs";

/** A record or a link that is pasted outside any field is opened, on whatever screen. */
export const paste: Feature = {
  start(host) {
    addEventListener("paste", (event) => {
      const { clipboardData, defaultPrevented } = event;
      const isField = (event.composedPath()[0] as Element).matches?.("input, textarea");
      const isTaken = defaultPrevented || isField || host.screen === "open";
      const files = [...(clipboardData?.files ?? [])];
      const record = files.length > 0 ? files : clipboardData?.getData("text/plain").trim();
      if (!record || isTaken || openDialogs().length > 0) return;
      event.preventDefault();
      host.open("open", { data: { record } });
    });
  },
};
