// The shared line icons, and those that only My games has.
import { ICONS as SHARED_ICONS } from "../../ui/icon";

export const ICONS = {
  ...SHARED_ICONS,
  notes: "M5 5h14v11h-8l-4 4v-4H5zm4 4h6m-6 3h4",
  details: "m4 20 1-5L16 4l4 4L9 19zm10-14 4 4",
  filters: "M4 7h16M7 12h10m-7 5h4",
  open: "M4 6h6l2 2h8v11H4z",
  backup: "M12 4v11m-4-4 4 4 4-4M5 19h14",
  move: "M4 6h6l2 2h8v11H4zm5 7.5h6m-2.5-2.5 2.5 2.5-2.5 2.5",
};
