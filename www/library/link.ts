// The page's link to the library's worker.
export function fileAll(_host: object) {}
