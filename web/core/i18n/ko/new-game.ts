import type en from "../en/new-game.ts";
import type { Translation } from "../text.ts";

export default {
  "new.online": "온라인 대국",
  "new.online.about": "초대장을 한 번만 보냅니다.",
  "new.relays": "릴레이",
  "new.relays.about":
    "수는 다음 릴레이를 거칩니다: {relays}. 릴레이는 내 IP 주소와 암호문을 보지만 대국은 읽을 수 없습니다.",
  "new.relays.own":
    "직접 고른 릴레이를 한 줄에 하나씩 적으세요. 비워 두면 사이트의 릴레이를 씁니다.",
  "new.relays.bad": "“{address}”은(는) 릴레이 주소가 아닙니다. wss://로 시작해야 합니다.",
  "new.relays.many": "릴레이는 {count}개까지 쓸 수 있습니다.",
  "new.byLink": "링크 대국",
  "new.byLink.about": "수를 둘 때마다 링크를 보냅니다.",
  "new.style": "방식",
  "new.casual": "친선",
  "new.casual.about": "경고와 힌트가 나옵니다.",
  "new.match": "시합",
  "new.match.about":
    "끝날 때까지 도움이 없습니다. 무르기는 동의가 필요하고, 같은 국면이 세 번 나오면 비깁니다.",
  "new.bestOf": "판 수",
  "new.name": "{color} 이름",
  "new.known": "{name}: {color}",
  "new.headStart": "한쪽만 돕기",
  "new.help": "도움",
  "new.help.both": "둘 다",
  "new.help.nobody": "없음",
  "new.help.about": "경고, 표시, 힌트가 그 사람의 차례에만 나옵니다.",
  "new.clock": "시계",
  "new.presets": "분 + 초",
  "new.minutes": "기본 시간(분)",
  "new.increment": "차례마다 추가(초)",
  "new.odds": "각자 다른 시간 쓰기",
  "new.minutesOf": "{color} 기본 시간(분)",
  "new.incrementOf": "{color} 추가 시간(초)",
  "new.realSet": "실물 타일로 두나요? 포위 계수기와 시계",
  "new.playOn": "이어서 두기",
  "new.matched": "내 실력에 맞추기",
  "new.matched.about": "절반쯤 이기도록 내 레이팅을 따라갑니다. 지금은 {level}단계입니다.",
} satisfies Translation<typeof en>;
