import type * as en from "../en/ladder";

export const ladder: typeof en.ladder = {
  beat: "Đã thắng cấp {level} sau {count} nước.",
  beatHelped: "Đã thắng cấp {level} sau {count} nước, có trợ giúp.",
  keepsWinning: "Cấp {level} đang thắng liên tiếp.",
  tryLevel: "Thử cấp {level}",
  seeLadder: "Xem leo hạng",
  play: "Chơi",
  playLevel: "Đấu cấp {level}",
  next: "Tiếp theo",
  beaten: "✓ Đã thắng sau {count} nước",
  beatenHelped: "Đã thắng có trợ giúp, sau {count} nước",
  rating: "Hệ số của bạn",
  noRating: "Chơi hết một ván với máy mà không cần trợ giúp, hệ số của bạn sẽ hiện ở đây.",
  provisional: "Tạm tính từ {count} ván không trợ giúp.",
  settled: "Ước tính từ {count} ván không trợ giúp.",
  ownScale:
    "Đây là thang điểm riêng của Wuziqi, mỗi cấp cách nhau 300. Không thể so với các hệ số khác.",
  record: "Thành tích",
  noGames: "Bạn chưa chơi hết ván nào với máy.",
  level: "Cấp",
  won: "Thắng",
  helped: "Có giúp",
  lost: "Thua",
  drawn: "Hòa",
  otherBoards: "Bàn cờ khác",
  whatCounts:
    "Dùng gợi ý, đi lại hoặc bắt đầu khi bàn đã có quân thì ván thắng tính là có trợ giúp. Leo hạng và hệ số chỉ tính ván năm quân liền trên bàn từ 13×13. Mọi thứ chỉ lưu trên thiết bị này.",
  evenWon: "Ván sau sẽ khó hơn một chút.",
};
