import type en from "../en/about.ts";
import type { Translation } from "../text.ts";

export default {
  "about.title": "이 사이트 소개",
  "about.what": "하이브를 두고, 배우고, 연구하는 곳입니다. 무료이며 계정이 필요 없습니다.",
  "about.game": "게임",
  "about.credit":
    "하이브는 John Yianni가 만들고 Gen42 Games가 펴낸 게임입니다. 이 프로젝트는 비공식이며, 그림은 직접 만든 것입니다.",
  "about.data": "내 게임",
  "about.stored":
    "게임, 복기, 진행 기록은 이 브라우저에 저장됩니다. 사본을 남기거나 다른 기기로 옮기려면 내 게임에서 모두 내보내기를 사용하세요.",
  "about.code": "코드",
  "about.licence": "코드는 MIT 또는 Apache 2.0 라이선스의 오픈 소스입니다.",
  "about.version": "현재 버전은 {version}입니다.",
} satisfies Translation<typeof en>;
