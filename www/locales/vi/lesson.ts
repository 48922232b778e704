import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "Wuziqi không dùng được biên bản trong bàn cờ này. {reason}",
  "bad-point": "{text} không phải một điểm trên bàn này.",
  "point-taken": "{text} có hai quân.",
  "bad-turn": "Giá trị phải là black hoặc white.",
  "bad-mark":
    "{text} không phải một dấu. Hãy viết điểm, dấu hai chấm rồi nhãn hoặc hình, như a2:A hay e2:triangle.",
  "bad-view": "Hãy viết hai góc đối diện, như a1:g7.",
  "no-such-move": "Giá trị phải là số thứ tự nước đi, từ 0 đến {text}.",
  "bad-record-mark": "Dấu {text} của nó nằm ngoài bàn cờ.",
  numbersForm: "Giá trị phải là on, off, hoặc nước sẽ được đánh số 1.",
  openingForm:
    "Giá trị phải là một trong: swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8, taraguchi-10.",
  gameNeedsRecord:
    "Thuộc tính này chọn một ván trong biên bản, nên hãy thêm src hoặc viết biên bản bên trong bàn cờ.",
  noSuchGame: "Biên bản có {count} ván, đếm từ 1.",
  recordAndMoves: "Bàn cờ này đã có biên bản. Chỉ dùng một trong hai.",
  "flaw-game-over": "Thế này không phải bài cờ thế: ván đã kết thúc.",
  "flaw-no-answer": "Thế này không phải bài cờ thế: biên bản không có nước đúng từ đây.",
  "flaw-no-win": "Thế này không phải bài cờ thế: {side} đến lượt nhưng không có đường thắng ép.",
  "flaw-no-threat":
    "Thế này không phải bài cờ thế: {side} đến lượt nhưng không có đe dọa nào phải chặn.",
  "flaw-lost": "Thế này không phải bài cờ thế: máy không tìm được nước nào cứu được {side}.",
  "flaw-any-move": "Thế này không hợp làm bài cờ thế: cả nước đi xa mọi quân cũng được chấp nhận.",
  "flaw-mistake":
    "Đáp án sẽ là {move}, mà máy cho là nước sai. Hãy bắt đầu bình luận của nước đúng bằng RIGHT, hoặc chọn yêu cầu khác.",
  "flaw-unknown": "Thế này không thể làm bài cờ thế: máy không chứng minh được lời giải.",
  progress: "Bài {number}/{count} · đã giải {solved}",
  allSolved: "Bài {number}/{count} · đã giải hết",
  nextPuzzle: "Bài tiếp theo",
  earlierPuzzle: "Bài trước",
  laterPuzzle: "Bài sau",
  progressNotSaved: "Tiến độ của bạn không được lưu.",
};
