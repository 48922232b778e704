import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "Chơi lại",
  start: "Nước đầu",
  previous: "Nước trước",
  next: "Nước sau",
  end: "Nước cuối",
  backToGame: "Về ván cờ",
  position: "Nước {step}/{steps}",
  trying: "Biến của bạn",
  variation: "biến {name}",
  markLeftOut: "Dấu {text} nằm ngoài bàn cờ.",
  notSaved: "Ván này không được lưu.",
  attribute: "Wuziqi không dùng được {attribute}. {reason}",
  oneOf: "Giá trị phải là một trong: {values}.",
  sizeForm: "Hãy viết dạng 15 hoặc 7x6.",
  srcAndMoves: "Chỉ dùng src hoặc moves, không dùng cả hai.",
};
