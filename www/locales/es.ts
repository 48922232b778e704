export const board = {
  black: "Negras",
  white: "Blancas",
};
