export const board = {
  black: "흑",
  white: "백",
};
