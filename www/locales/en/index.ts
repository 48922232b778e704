// English, which sets the keys of every language. `format` in lib/i18n.ts explains the braces.

export * from "./board";
export * from "./coach";
export * from "./dialogs";
export * from "./embed";
export * from "./errors";
export * from "./examples";
export * from "./explorer";
export * from "./games";
export * from "./help";
export * from "./home-screen";
export * from "./keeping";
export * from "./ladder";
export * from "./lesson";
export * from "./live";
export * from "./open";
export * from "./openings";
export * from "./play";
export * from "./print";
export * from "./puzzles";
export * from "./records";
export * from "./review";
export * from "./rooms";
export * from "./share";
export * from "./site";
export * from "./study";
export * from "./warnings";
