// A game with a distant friend, by a link for every move. The session judges each link.
import type { Invitation } from "../../wasm/play";

export function sendLink() {}

export function openFriendLink(_link: string, _invitation: Invitation) {}
