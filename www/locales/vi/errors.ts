import type * as en from "../en/errors";

export const errors: typeof en.errors = {
  freestyle: "Tự do",
  standard: "Tiêu chuẩn",
  renju: "Renju",
  caro: "Caro",
  "caro-overline": "Caro tính hàng quá năm",
  "bad-size": "Cạnh bàn cờ phải là số nguyên từ 3 đến 26.",
  "bad-k": "Trên bàn này, hàng thắng phải dài từ 3 đến {longest} quân.",
  "needs-five": "Luật {rule} phải chơi với hàng năm quân.",
  "bad-rule": "Luật phải là freestyle, standard, renju, omok, caro hoặc caro-overline.",
  "bad-move": "Nước {number}, {move}, {reason}.",
  unreadable: "không phải là một điểm",
  "off-board": "nằm ngoài bàn cờ",
  occupied: "rơi vào điểm đã có quân",
  forbidden: "là nước cấm",
  "game-over": "được đi sau khi ván kết thúc",
  "not-allowed": "chỉ được phép trong Renju",
  breaksOpening: "không đúng luật khai cuộc",
  "damaged-link": "Link này bị cắt hoặc bị sửa nên không mở được. Hãy nhờ gửi lại.",
  "newer-link":
    "Link này thuộc bản Wuziqi mới hơn hoặc đã bị sửa. Hãy tải lại trang khi có mạng rồi mở lại.",
  noWasm:
    "Trò chơi không khởi động được vì chưa tải được mô-đun WebAssembly. Hãy kiểm tra kết nối và tải lại trang.",
  "not-loaded":
    "Không tải được phần này. Hãy kiểm tra kết nối và tải lại trang; ván cờ vẫn được giữ.",
  unexpected: "Đã có lỗi. Các ván cờ vẫn được giữ; nếu lỗi lặp lại, hãy tải lại trang.",
  "damaged-save": "Ván đã lưu này bị hỏng nên không mở được.",
  "newer-save":
    "Ván này được lưu bằng bản Wuziqi mới hơn. Hãy tải lại trang khi có mạng rồi mở lại.",
  "needs-room": "{opening} cần bàn cờ tối thiểu {least}×{least}.",
  swap2: "Swap2",
  swap: "Swap",
  "swap-first": "Đổi màu sau nước đầu",
  pro: "Pro",
  "long-pro": "Long Pro",
  rif: "RIF",
  yamaguchi: "Yamaguchi",
  "soosyrv-8": "Soosõrv-8",
  "taraguchi-10": "Taraguchi-10",
  omok: "Omok",
};
