import type * as en from "../en/examples";

export const examples: typeof en.examples = {
  title: "Nước ba, nước bốn và nước đôi",
  about:
    "Một bài học ngắn, kèm mã tạo ra nó. Để có những bàn cờ như vậy trên trang của bạn, hãy thêm script này một lần rồi sao chép bàn nào tùy ý.",
  three: "1. Nước ba mở",
  threeText:
    "Ba quân được đánh dấu còn chỗ ở cả hai đầu. Nếu Đen thêm A hoặc B, sẽ có bốn quân liền trống hai đầu và Trắng không chặn được cả hai. Vì vậy Trắng phải đáp ngay, ở A hoặc B.",
  threeHow: "Hình cờ chỉ cần các thuộc tính. Đường đậm là mép thật của bàn cờ.",
  fork: "2. Hai nước ba cùng lúc",
  forkText:
    "Một nước ba thì chặn được. Quân đen ở A tạo hai nước ba theo các mũi tên, mà Trắng chỉ có một lượt. Đó là nước đôi. Renju cấm Đen đi nước này.",
  forkHow: "Có thể đặt biên bản bên trong phần tử. Giao diện book dành cho bản in.",
  fourThree: "3. Nước đôi 4-3",
  fourThreeText:
    "Nước bốn phải chặn ngay, nên một nước tạo cả bốn lẫn ba sẽ thắng. Hãy xem lần lượt hai cách đi của Đen.",
  fourThreeHow: "Dạng xem lại hiện bình luận, dấu và các biến của biên bản.",
  replayTitle: "Đi nước bốn ở đâu?",
  replayStart: "Đen có hai cách tạo nước bốn. Hãy chọn một.",
  replayFork: "Một nước bốn ngang, và một nước ba với các quân được đánh dấu.",
  replayBlock: "Trắng phải chặn nước bốn.",
  replayOpenFour: "Giờ nước ba thành nước bốn mở.",
  replayHasty: "Đây cũng là nước bốn, nhưng không tạo thêm được gì.",
  replaySpoilt: "Quân chặn của Trắng chiếm đúng điểm Đen cần.",
  puzzles: "4. Đến lượt bạn",
  puzzlesText: "Hãy tạo nước bốn mở, tìm nước đôi 4-3, rồi chặn nước ba của Trắng.",
  puzzlesHow:
    "Biên bản nhiều ván tạo thành một bộ bài. Bài đầu theo các biến của giáo viên, các bài còn lại do máy chấm.",
  puzzleAsk: "Hãy tạo nước bốn mà Trắng không chặn được.",
  puzzleRight: "Cả hai đầu đều trống.",
  puzzleWrong: "Mép bàn đã bịt một đầu, nên chặn một nước là đủ.",
  game: "5. Trong cả ván cờ",
  gameText:
    "Mười ba nước cuối của một ván được đánh số ở đây. Hãy xem mỗi đe dọa của Đen khiến Trắng chỉ kịp chặn.",
  gameHow:
    "Bàn cờ có thể hiện một phần của tệp. Cũng hình đó có thể xuất ra SVG cho trang không dùng script.",
  play: "6. Chơi thử",
  playText:
    "Đi trước là lợi thế lớn, nên trong Swap2 bạn đặt ba quân và đối thủ chọn màu. Sau đó hãy tìm nước đôi.",
  playHow: "Cấp độ từ 0 (đi ngẫu nhiên) đến 7.",
  own: "7. Vẫn ý đó, nhỏ hơn",
  ownText: "Khi bốn quân liền là thắng, nước ba mở không thể chặn. Hãy để ý các nước hai mở.",
  ownHow: "Bàn nào cũng được, tối đa 26×26. Kích thước và màu sắc đặt bằng CSS.",
  noCode: "Không cần viết mã",
  noCodeText:
    "Hãy vẽ và bình luận trong Phân tích rồi bấm Chia sẻ. Bạn sẽ có sẵn mã này, cùng link, iframe, ảnh, biên bản và phiếu bài tập.",
  toStudy: "Mở Phân tích",
  back: "Về ván cờ",
};
