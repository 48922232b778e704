export const board = {
  black: "黒",
  white: "白",
};
