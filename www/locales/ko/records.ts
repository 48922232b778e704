import type * as en from "../en/records";

export const records: typeof en.records = {
  "empty-record": "빈 기보예요.",
  "too-large": "최대 크기인 {limit} MB보다 커요.",
  "too-many-nodes": "기보가 한도인 {limit}수를 넘어요.",
  "too-many-values": "기보의 해설, 표시, 배치 돌이 한도인 {limit}개를 넘어요.",
  "too-many-games": "파일의 기보가 한도인 {limit}개를 넘어요.",
  "out-of-memory": "메모리가 부족해 열 수 없습니다. 다른 탭을 닫고 다시 시도하세요.",
  "unknown-format":
    "기보를 찾지 못했어요. 첫 부분이 “{value}”인데, 수순도 그림도 지원하는 기보 형식도 아니에요.",
  binary: "이 파일에서 기보를 찾지 못했어요. 이미지나 문서일 수 있어요.",
  archive: "압축 파일이에요. 압축을 풀고 안의 파일을 여세요.",
  "empty-link": "“{value}” 링크에는 수순이 없어요. 그 사이트에서 기보를 다운로드하세요.",
  "bad-diagram": "그림의 이 줄을 읽을 수 없어요: “{value}”.",
  "bad-board": "기보의 판을 쓸 수 없어요: “{value}”. 각 변은 3~26 사이여야 해요.",
  "bad-ruleset": "기보의 판, 규칙, 이을 개수가 서로 맞지 않아요. 렌주와 카로는 5개를 이어야 해요.",
  "unreadable-file": "파일을 읽지 못했어요. ({message})",
  setup: "이 형식에는 배치 돌을 담을 수 없어요. SGF나 그림을 고르세요.",
  size: "RenLib은 15×15 판만 지원해요. SGF를 고르세요.",
  pass: "이 형식에는 패스나 차례를 벗어난 수를 담을 수 없어요. 다른 형식을 고르세요.",
  "damaged-save": "저장된 기보가 손상되어 열 수 없어요. 데이터는 그대로 두었어요.",
  "newer-save": "새 버전의 Wuziqi에서 저장한 기보예요. 열려면 온라인에서 새로고침하세요.",
  "no-storage": "내 기보를 열 수 없어요. 브라우저 저장소가 차단됐거나 가득 찼어요. ({message})",
  gone: "이 기보는 이제 열려 있지 않아요. 내 기보에서 찾아보세요.",
  "worker-failed": "연구 도구를 실행하지 못했어요. 기보는 그대로 남아 있어요. ({message})",
  "bad-src": "파일을 가져오지 못했습니다. 주소를 확인하세요. ({message})",
};
