// The page's link to the library's worker.
export function fileAll(_host: object) {}
export function discard(_host: object, _played: object) {}
export function bringBack(_host: object, _ids: string[]) {}
