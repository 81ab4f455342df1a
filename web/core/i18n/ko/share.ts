import type en from "../en/share.ts";
import type { Translation } from "../text.ts";

export default {
  "share.title": "공유와 내보내기",
  "share.link": "링크",
  "scope.move": "이 수",
  "scope.start": "처음부터",
  "scope.line": "이 수순만",
  "share.address": "게임 링크",
  "share.copyLink": "링크 복사",
  "share.send": "보내기…",
  "share.copy": "복사",
  "share.download": "내려받기",
  "share.private": "게임과 규칙은 링크 안에 들어 있으며, 어디에도 올라가지 않습니다.",
  "share.long": "링크가 길어 일부 앱에서 잘릴 수 있으니 파일이 더 안전합니다.",
  "share.publish": "게시…",
  "share.print": "인쇄…",
  "share.record": "기보",
  "share.pgn": "PGN",
  "share.sgf": "SGF",
  "share.txt": "게임 문자열",
  "share.preview": "국면 그림",
  "share.svg": "SVG 그림",
  "share.png": "PNG 그림",
  "share.withReview": "코치의 복기 포함",
  "share.onlyGame": "변화도는 빠집니다.",
  "share.onlyVariation":
    "다른 수순은 빠집니다. 실제로 둔 수순이 아니므로 대국자와 결과도 없습니다.",
  "share.variationOf": "{white} – {black} 대국의 변화도",
  "share.variation": "변화도",
  "share.pictureLacks": "그림에는 주석과 변화도를 담을 수 없습니다.",
} satisfies Translation<typeof en>;
