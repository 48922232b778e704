// What the first download knows of dialogs. The code that makes one loads with its content.

/** Tells the site's router, which gives the open dialogs an entry in the history. */
export const dialogWatch = { changed() {} };

/** The topmost last. */
export function openDialogs(): HTMLDialogElement[] {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
}

export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
}
