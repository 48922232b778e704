import type { Feature } from "../play/host";

const load = () => import("./record-screens");

export const study: Feature = {
  screens: {
    study: async () => (await load()).studyScreen,
    open: async () => (await load()).openScreen,
    library: async () => (await load()).libraryScreen,
  },

  // A file dropped anywhere is opened here. Left to the browser, it would replace the page.
  start(host) {
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const record = [...(event.dataTransfer?.files ?? [])];
      if (record.length === 0) return;
      event.preventDefault();
      host.open("open", { data: { record } });
    });
  },
};
