import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  series: "Tỉ số {first}–{second}",
  download: "Tải về",
  bothKept: "Ván này cũng được sửa ở thẻ khác. Cả hai bản đều có trong Ván của tôi.",
  notSaving: "Thay đổi mới nhất không được lưu: bộ nhớ trình duyệt bị chặn, đầy hoặc chậm.",
  importFinished:
    "Thẻ đã đóng trước khi lưu hết các ván từ {names}. Phần còn lại nay đã có trong Ván của tôi.",
  importCut: "Mới chỉ lưu được một số ván từ {names}. Hãy mở lại để lấy phần còn lại.",
  pastedText: "văn bản đã dán",
  safariClears:
    "Safari xóa các ván của bạn sau bảy ngày không truy cập, trừ khi bạn thêm Wuziqi làm ứng dụng.",
  showHow: "Xem cách làm",
};
