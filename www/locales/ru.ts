export const board = {
  black: "Чёрные",
  white: "Белые",
};
