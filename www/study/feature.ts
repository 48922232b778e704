import type { Feature } from "../site/feature";

export const study: Feature = {};
