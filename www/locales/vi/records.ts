import type * as en from "../en/records";

export const records: typeof en.records = {
  "empty-record": "Biên bản này trống.",
  "too-large": "Dung lượng vượt giới hạn {limit} MB.",
  "too-many-nodes": "Biên bản này vượt giới hạn {limit} nước.",
  "too-many-values": "Biên bản này vượt giới hạn {limit} bình luận, dấu và quân xếp sẵn.",
  "too-many-games": "Tệp này vượt giới hạn {limit} ván.",
  "out-of-memory": "Không đủ bộ nhớ để mở. Hãy đóng các thẻ khác rồi thử lại.",
  "unknown-format":
    "Không tìm thấy ván nào. Nội dung bắt đầu bằng “{value}”, không phải danh sách nước đi, hình cờ hay biên bản có định dạng đã biết.",
  binary: "Không tìm thấy ván nào trong tệp này. Có thể đây là ảnh hoặc tài liệu.",
  archive: "Đây là tệp nén. Hãy giải nén rồi mở các tệp bên trong.",
  "empty-link": "Link “{value}” không chứa nước đi. Hãy tải ván cờ từ trang đó về.",
  "bad-diagram": "Không đọc được dòng này của hình cờ: “{value}”.",
  "bad-board": "Không chơi được bàn cờ trong biên bản: “{value}”. Mỗi cạnh phải từ 3 đến 26.",
  "bad-ruleset":
    "Bàn cờ, luật và độ dài hàng thắng trong biên bản không hợp nhau. Renju và Caro cần năm quân liền.",
  "unreadable-file": "Không đọc được tệp. ({message})",
  setup: "Định dạng này không lưu được quân xếp sẵn. Hãy chọn SGF hoặc hình cờ.",
  size: "RenLib chỉ có bàn 15×15. Hãy chọn SGF.",
  pass: "Định dạng này không lưu được bỏ lượt hay nước đi sai lượt. Hãy chọn định dạng khác.",
  "damaged-save": "Ván đã lưu này bị hỏng và không mở được. Ván được giữ nguyên.",
  "newer-save": "Ván này được lưu bằng bản Wuziqi mới hơn. Hãy tải lại trang khi có mạng để mở.",
  "no-storage": "Không mở được Ván của tôi: bộ nhớ trình duyệt bị chặn hoặc đã đầy. ({message})",
  gone: "Ván này không còn mở. Hãy tìm trong Ván của tôi.",
  "worker-failed": "Không chạy được công cụ phân tích. Các ván vẫn được giữ. ({message})",
  "bad-src": "Không tải được tệp. Hãy kiểm tra địa chỉ. ({message})",
};
