import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept: "Ván này không được lưu: bộ nhớ trình duyệt bị chặn hoặc đã đầy.",
  workNotKept: "Thay đổi mới nhất chưa vào Ván của tôi: bộ nhớ trình duyệt bị chặn, đầy hoặc chậm.",
  series: "Tỉ số {first}–{second}",
  download: "Tải về",
  bothKept: "Ván này cũng được sửa ở thẻ khác. Cả hai bản đều có trong Ván của tôi.",
};
