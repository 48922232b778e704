export const board = {
  black: "Đen",
  white: "Trắng",
};
