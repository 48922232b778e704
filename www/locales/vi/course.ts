import type * as en from "../en/course";

export const course: typeof en.course = {
  course: "Khóa học",
  basics: "Nhập môn",
  shape: "Hình cờ",
  forks: "Nước đôi",
  attack: "Tấn công",
  defence: "Phòng thủ và cầm Trắng",
  renju: "Renju",
  openings: "Luật khai cuộc",
  lesson: "Bài {number}: {title}",
  about: "Chưa từng chơi? {count} bài ngắn dạy bạn từ nước đầu tiên.",
  tally: "Đã xong {done}/{count}",
  finished: "{name}, đã xong",
  example: "Ví dụ: hãy đi nước được chỉ.",
  yourTurn: "Bài tập {number}/{count}",
  nextLesson: "Bài tiếp theo",
  lessonDone: "Bạn đã xong bài này. Hãy tìm ý tưởng ấy trong ván tới.",
  courseDone: "Bạn đã học xong cả khóa. Tiếp theo là cờ thế và các ván đấu.",
  ownAbout: "Thế cờ bạn đã lưu, chưa giải",
  progress: "Tiến bộ của bạn",
  lessonsFinished: "Bài đã học xong",
  rating: "Điểm cờ thế",
  mistakes: "Số lỗi trong mỗi ván đã xem lại",
  askOpenThree: "Hãy tạo một nước ba mở.",
  askTwoTwos: "Hãy tạo hai nước hai mở bằng một quân.",
  askBlockAndBuild: "Hãy chặn nước ba bằng một nước ba mở của bạn.",
  askNearest: "Hãy đi gần tâm nhất mà luật cho phép.",
  askDirect: "Hãy đặt quân Trắng cho khai cuộc trực tiếp.",
  askIndirect: "Hãy đặt quân Trắng cho khai cuộc gián tiếp.",
  askThird: "Hãy đặt quân thứ ba ở nơi luật cho phép.",
  askEven: "Hãy đi vào điểm có chữ cái cho thế cờ cân bằng nhất.",
  askWeaker: "Đen đề nghị A và B. Hãy chọn thay Trắng: đi nước kém hơn cho Đen.",
  needlessBlock: "Không cần chặn: đang lượt bạn, và bạn nhanh hơn.",
  tooSlow: "Nước ba ở đây quá chậm: đối thủ tấn công trước.",
  loneFour: "Nước bốn ấy chỉ có một điểm thành năm, bị chặn là hết.",
  loneThree: "Chỉ có một nước ba, bị chặn rồi thì không đủ để đánh tiếp.",
  counterFour: "Nước ba ấy có thể bị chặn bằng nước bốn, và bạn phải đỡ.",
  fourFirst: "Chỉ hàng năm mới nhanh hơn nước bốn, nên phải chặn trước.",
  wrongEnd: "Nước ba đã bị chặn, nhưng phía đối thủ đánh tiếp vẫn còn trống.",
  tooFar: "Quá xa nước ba: nó vẫn đủ chỗ thành nước bốn mở.",
  notEnough: "Nước ấy cản một hàng, nhưng đòn tấn công vẫn thành.",
  closedThree: "Nước ba ấy không mở: nó không đủ chỗ thành nước bốn mở.",
  oneTwo: "Chỉ được một nước hai mở. Hãy tìm điểm thẳng hàng với hai quân của bạn.",
  plainBlock: "Chặn được nhưng không đe dọa gì, nên đối thủ lại được đi tự do.",
  notNearest: "Được phép, nhưng bạn có thể đi gần hơn một đường.",
  isIndirect: "Đặt chéo là khai cuộc gián tiếp.",
  isDirect: "Đặt thẳng cạnh tâm là khai cuộc trực tiếp.",
  takesBlack: "Theo ước tính của máy, Đen hơn hẳn, nên đối thủ sẽ chọn Đen.",
  takesWhite: "Theo ước tính của máy, Trắng hơn hẳn, nên đối thủ sẽ chọn Trắng.",
  strongerOffer: "Theo ước tính của máy, đó chính là nước Đen mong muốn.",
  five: "Năm quân liền",
  "five.text":
    "Năm quân liền theo hàng ngang, dọc hay chéo là thắng. Bạn đã có bốn. Hãy đặt quân vào giao điểm để thành năm, có thể là chỗ trống ở giữa.",
  "block-four": "Chặn nước bốn",
  "block-four.text":
    "Hàng chỉ thiếu một quân là thành năm gọi là nước bốn. Đối thủ đang có một. Hãy chiếm điểm còn thiếu ấy.",
  "win-first": "Thắng trước khi chặn",
  "win-first.text":
    "Hai bên đều có nước bốn, nhưng đang lượt bạn. Trước khi chặn, luôn tìm hàng năm của mình.",
  "open-four": "Nước bốn mở",
  "open-four.text":
    "Bốn quân liền trống hai đầu là nước bốn mở. Đối thủ chặn đầu này, bạn thắng ở đầu kia. Hãy tạo nó từ nước ba của bạn, có thể là ba cách ô.",
  "stop-three": "Chặn nước ba mở",
  "stop-three.text":
    "Nước ba có thể thành nước bốn mở là nước ba mở. Hãy chặn ngay, sát bên nó: chậm một nước là muộn.",
  "broken-three": "Nước ba cách ô",
  "broken-three.text":
    "Nước ba cách ô cũng nguy hiểm như thế, lại dễ bỏ sót. Hãy tìm nó bên đối thủ. Có thể chặn ở giữa hoặc ở đầu.",
  race: "Ai nhanh hơn?",
  "race.text":
    "Hai bên đều có nước ba mở, ai đến lượt thì thắng. Đừng chặn: nước bốn nhanh hơn nước ba.",
  "open-three": "Ba mở và ba kín",
  "open-three.text":
    "Chỉ nước ba mở mới buộc đối thủ đỡ. Nó cần sáu điểm liền không có quân địch, và ba quân nằm trong bốn điểm giữa. Các nước ba khác là ba kín.",
  twos: "Xây bằng nước hai",
  "twos.text":
    "Nước hai mở có thể thành nước ba mở. Khi không có gì gấp, hãy đi nơi một quân tạo nước hai trên hai đường: đó là vốn để tấn công.",
  "block-and-build": "Vừa chặn vừa dọa",
  "block-and-build.text":
    "Nước ba có nhiều điểm chặn. Nếu một điểm cho bạn nước ba mở, đối thủ sẽ phải đỡ lại bạn.",
  "which-end": "Chặn đầu nào",
  "which-end.text":
    "Nước ba bị chặn vẫn thành nước bốn được ở đầu kia. Hãy xem nước bốn ấy nối với quân nào, rồi chặn phía đối thủ có lợi hơn.",
  "double-three": "Nước đôi 3-3",
  "double-three.text":
    "Một đe dọa thì chặn được, hai thì không. Hãy tìm giao điểm của hai nước hai, và tạo hai nước ba mở bằng một quân. Renju cấm Đen đi nước này, còn Omok cấm cả hai bên.",
  "four-three": "Nước đôi 4-3",
  "four-three.text":
    "Hãy tạo nước bốn và nước ba mở bằng một quân. Đối thủ phải chặn nước bốn, rồi nước ba của bạn thắng.",
  "double-four": "Nước đôi 4-4",
  "double-four.text":
    "Ba kín trông vô hại, nhưng đều có thể thành nước bốn. Nơi hai hàng ấy gặp nhau, một quân tạo hai nước bốn.",
  "stop-fork": "Thấy trước nước đôi",
  "stop-fork.text":
    "Không có nước ba mở nào báo trước, nhưng đối thủ sắp tạo nước đôi 4-3. Hãy tìm điểm đó, chiếm lấy hoặc phá một hàng của nó.",
  initiative: "Giữ thế chủ động",
  "initiative.text":
    "Ai liên tục đe dọa thì giữ thế chủ động. Trước nước ba mở, nước ba của bạn quá chậm, nhưng nước bốn thì phải đỡ trước. Hãy tìm nước bốn thắng.",
  vcf: "Nước bốn liên tiếp (VCF)",
  "vcf.text":
    "Nước bốn chỉ có một cách đỡ, nên bạn được thêm một quân. Dùng quân ấy cho nước bốn kế tiếp, đến khi có nước đôi. Đó là VCF: thắng bằng nước bốn liên tiếp.",
  "right-four": "Chọn đúng nước bốn",
  "right-four.text":
    "Mỗi nước bốn cũng cho đối thủ một quân, và đi sai có thể hỏng cả đường thắng. Hãy tính hết rồi mới đi.",
  vct: "Đe dọa liên tiếp (VCT)",
  "vct.text":
    "Khi chỉ nước bốn không đủ thắng, hãy xen nước ba mở. Nước ba có vài cách chặn, và sau cách nào bạn cũng cần nước đôi. Đó là VCT: thắng bằng đe dọa liên tiếp.",
  "long-vct": "Tính đòn dài hơn",
  "long-vct.text":
    "Hãy nghĩ ngược. Chọn điểm có thể thành nước đôi, xem còn thiếu quân nào, rồi đặt từng quân ấy kèm một đe dọa.",
  "counter-four": "Coi chừng phản đòn bốn",
  "counter-four.text":
    "Nếu quân chặn nước ba của bạn tạo thành nước bốn, bạn phải đỡ và có thể mất thế công. Hãy tìm các ba kín của đối thủ, rồi đánh nơi chúng vô dụng.",
  "stop-vcf": "Chặn chuỗi nước bốn",
  "stop-vcf.text":
    "Khi chuỗi nước bốn bắt đầu, bạn hết lựa chọn. Hãy coi như đến lượt đối thủ, tìm chuỗi ấy và phá ngay bây giờ.",
  "white-defends": "Cầm Trắng: thủ sớm",
  "white-defends.text":
    "Trắng đi sau một quân nên không thể chờ đến nước ba. Các nước hai của Đen sắp thành nước đôi 3-3. Hãy dùng một quân cản càng nhiều hàng càng tốt.",
  "white-strikes": "Cầm Trắng: phản công",
  "white-strikes.text":
    "Các quân chặn của Trắng cũng dần thành hàng. Trước khi chặn nước ba mở của Đen, hãy đếm nước bốn của mình: có thể bạn thắng trước.",
  "foul-three": "Nước cấm: 3-3",
  "foul-three.text":
    "Renju bù lại lợi thế đi trước: Đen không được tạo hai nước ba mở cùng lúc. Nước đôi 4-3 thì được, và đó là cách Đen thắng.",
  "foul-four": "Nước cấm: 4-4",
  "foul-four.text":
    "Đen cũng không được tạo hai nước bốn cùng lúc. Hãy thử điểm cấm để xem lý do, rồi thắng bằng nước đôi 4-3.",
  overline: "Nước cấm: hàng quá năm",
  "overline.text":
    "Đen cần đúng năm quân. Từ sáu trở lên là nước cấm với Đen, còn với Trắng là thắng. Hãy đếm trước khi đi.",
  trap: "Bẫy nước cấm",
  "trap.text":
    "Trắng không có nước cấm, và có thể lợi dụng nước cấm của Đen. Hãy tạo nước bốn mà điểm chặn duy nhất là điểm Đen không được đi.",
  "set-trap": "Giăng bẫy",
  "set-trap.text":
    "Có khi cần một đe dọa để chuẩn bị bẫy. Hãy dùng nó để hướng quân mình vào điểm cấm, hoặc ép Đen đi một quân tạo ra điểm cấm.",
  "avoid-trap": "Thoát bẫy",
  "avoid-trap.text":
    "Cầm Đen, hãy để ý mọi hàng Trắng đi qua điểm bạn sẽ phạm luật. Trắng đang nhắm một điểm như thế. Hãy phá hàng ấy khi còn kịp.",
  pro: "Pro và Long Pro",
  "pro.text":
    "Không có luật khai cuộc, Đen lợi thế lớn. Ở luật Pro, Đen mở đầu ở tâm, nước kế tiếp phải ngoài vùng 5×5 ở giữa. Với Long Pro là 7×7.",
  swap2: "Swap2",
  "swap2.text":
    "Bạn đặt ba quân, hai đen một trắng. Đối thủ chọn màu, hoặc thêm hai quân rồi để bạn chọn. Vậy hãy bày thế mà cầm bên nào bạn cũng chịu.",
  "renju-openings": "26 khai cuộc Renju",
  "renju-openings.text":
    "Quân đầu ở tâm, quân thứ hai sát bên, quân thứ ba trong vùng 5×5 ở giữa. Quân thứ hai đặt thẳng là khai cuộc trực tiếp, đặt chéo là gián tiếp: mỗi loại 13. Sau đó người kia có thể đổi màu.",
  offers: "Đề nghị nước thứ năm",
  "offers.text":
    "Ở RIF, Yamaguchi và Soosõrv-8, Đen đề nghị các nước thứ năm, và Trắng chọn nước được giữ lại. Vì vậy thế của Đen chỉ tốt bằng đề nghị yếu nhất.",
};
