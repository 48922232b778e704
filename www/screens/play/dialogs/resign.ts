import { words } from "../../../locales/text";
import { confirmAction } from "../../../ui/modal";
import { playerName } from "../describe";
import { match } from "../keeping";

const t = words("dialogs");
const playWords = words("play");

/** Between two players at one device, the one who gives up is whoever was to move when asked. */
export function openResign() {
  const { value: shown } = match;
  const { you, actor, players } = shown.view;
  const player = players.find(({ seat }) => seat === actor);
  if (!player) return;
  const question = you ? t("resignQuestion") : t("resignWho", { name: playerName(shown, player) });
  confirmAction(question, playWords("resign"), () => shown.apply(player.seat, "resign"));
}
