import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "In",
  preview: "Xem trước",
  pdf: "Vừa khổ A4 và Letter. Muốn có PDF, hãy chọn PDF thay cho máy in.",
  scoreSheet: "Biên bản ván đấu",
  event: "Giải đấu",
  date: "Ngày",
  rules: "Luật",
  result: "Kết quả",
  start: "Bắt đầu",
  instead: "Biến khác: {line}",
  worksheet: "Phiếu bài tập",
  name: "Họ tên",
  answers: "Đáp án",
  "task-win": "{side} đi trước và thắng",
  "task-defend": "{side} đi trước và phòng thủ",
  "task-improve": "Lượt {side}: tìm nước mạnh",
  "task-tree": "Lượt {side}",
  solving: "Đang tìm đáp án: {done}/{count}…",
  estimate: "Ước tính của máy",
  withoutAnswers: "Không tìm được đáp án nên chỉ in đề bài. {reason}",
};
