import type * as en from "../en/home-screen";

export const homeScreen: typeof en.homeScreen = {
  title: "Giữ an toàn các ván của bạn",
  why: "Safari xóa dữ liệu của trang web sau bảy ngày không truy cập. Dữ liệu của ứng dụng đã thêm thì không bị xóa.",
  backUp: "Hãy tạo bản sao lưu ở đây, vì ứng dụng sẽ bắt đầu trống.",
  downloadBackup: "Tạo bản sao lưu",
  addToHomeScreen: "Trong Safari, chạm Chia sẻ, rồi Thêm vào Màn hình chính.",
  addToDock: "Trong menu Tệp của Safari, chọn Thêm vào Dock.",
  restore: "Mở ứng dụng. Trong Ván của tôi, chọn Sao lưu, rồi Khôi phục bản sao lưu.",
};
