import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "Đánh dấu nước ba mở và nước bốn",
  warnings: "Cảnh báo trước nước thua",
  auto: "Ở hai cấp thấp nhất",
  on: "Luôn luôn",
  off: "Không bao giờ",
  key: "Trên bàn cờ, phím T đọc các đe dọa.",
  markLabel: "{row} của {side} phát triển ở đây",
  rowAt: "{side} có {row}: {stones}, tiếp theo ở {points}.",
  noThreats: "Chưa bên nào có đe dọa trên bàn cờ.",
  loses: "Khoan: sau {point}, {side} thắng trong {moves} nước.",
  ignoresFour: "Khoan: {side} chỉ cần một quân là thắng, mà {point} không chặn được.",
  ignoresThree:
    "Khoan: hàng được đánh dấu của {side} sắp không cản nổi, mà {point} không chặn được.",
  goAhead: "Chọn lần nữa nếu vẫn muốn đi.",
};
