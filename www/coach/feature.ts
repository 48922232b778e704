import type { Feature } from "../site/feature";

export const coach: Feature = {};
