import type * as en from "../en/warnings";

export const warnings: typeof en.warnings = {
  stops: "{problem} Biến dừng ở đó.",
  outOfOrder: "Nước {number}, {move}, không đúng luật khai cuộc.",
  "bad-stone": "Quân xếp sẵn “{text}” nằm ngoài bàn cờ nên bị bỏ qua.",
  title: "Dòng “{text}” được hiểu là tiêu đề, không phải nước đi.",
  unused: "“{text}” trông giống nước đi nhưng không được đưa vào ván.",
  numbering: "Số nước “{text}” sai thứ tự, nên có thể thiếu một nước.",
  ambiguous: "Biên bản này có hai cách hiểu. Cách hợp lý hơn đang được hiển thị.",
  "skipped-game": "Ván {number} trong tệp không mở được nên bị bỏ qua.",
  "cut-off": "Tệp bị ngắt giữa ván. Phần có trong tệp đã được mở.",
  "moves-differ": "Các nước liệt kê không dẫn đến hình cờ, nên chỉ hình cờ được mở.",
  "encoding-guessed": "Tệp không ghi bảng mã nên đã được đọc theo {text}.",
};
