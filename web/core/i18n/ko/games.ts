import type en from "../en/games.ts";
import type { Translation } from "../text.ts";

export default {
  "games.unfinished": "진행 중",
  "games.finished": "끝난 게임",
  "games.unreadable": "열 수 없는 기록",
  "games.scores": "상대 전적",
  "games.empty": "두신 게임은 모두 이 기기에 보관됩니다.",
  "games.blocked": "브라우저 저장 공간이 차단되었거나 가득 찼습니다.",
  "games.slow": "브라우저 저장소의 응답이 느립니다. 계속 기다리고 있습니다.",
  "games.earlier": "여기 있는 다른 게임의 이전 버전입니다.",
  "keep.atRisk":
    "브라우저는 공간이 모자라면 게임을 지울 수 있고, Safari는 일주일 동안 방문하지 않으면 지웁니다. 가끔 모두 내보내기를 하거나, 페이지를 설치(홈 화면에 추가)한 뒤 그곳에서 가져오세요.",
  "keep.installed":
    "브라우저는 공간이 모자라면 게임을 지울 수 있습니다. 가끔 모두 내보내기를 해 두세요.",
  "keep.install": "설치",
  "games.facts": "{count}수 · {date}",
  "games.resume": "이어 두기",
  "games.review": "복기",
  "games.delete": "삭제",
  "games.deleted": "이 게임을 삭제했습니다.",
  "games.matchDeleted": "이 시합을 삭제했습니다.",
  "games.before": "앞선 {count}판",
  "games.inMatch": "{number}번째 판 · {result} · {count}수",
  "games.undo": "되돌리기",
  "games.damaged": "손상된 기록입니다. 그대로 보관되며 내려받을 수 있습니다.",
  "games.newer": "더 새로운 버전에서 저장한 게임입니다. 업데이트하면 열 수 있습니다.",
  "games.download": "내려받기",
  "keep.title": "브라우저가 게임을 지울 수도 있습니다",
} satisfies Translation<typeof en>;
