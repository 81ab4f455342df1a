import type en from "../en/embed.ts";
import type { Translation } from "../text.ts";

export default {
  "embed.loading": "게임판을 불러오는 중…",
  "embed.diagram": "하이브 그림",
  "embed.undo": "무르기",
  "embed.reset": "처음부터 다시",
  "embed.more": "수순과 국면을 글로 보기",
  "embed.start": "시작",
  "embed.computer": "컴퓨터",
  "embed.thinking": "컴퓨터가 생각하는 중…",
  "embed.locked": "지금은 이 게임판에 둘 수 없습니다.",
  "embed.retry": "다시 시도",
  "embed.arrow": "화살표: {from}에서 {to}까지",
  "embed.mark": "표시: {cell}",

  "embed.goal.win": "{color} 차례: {count}수 만에 이기세요",
  "embed.goal.move": "{color} 차례: 알맞은 수를 찾으세요",
  "embed.goal.any": "{color} 차례: 규칙에 맞는 수를 하나 두세요",
  "embed.goal.surround": "{color} 차례: 상대 여왕벌을 더 에워싸세요",
  "embed.goal.escape": "{color} 차례: 내 여왕벌의 숨통을 틔우세요",
  "embed.checking": "확인하는 중…",
  "embed.solved": "정답입니다!",
  "embed.missed": "둘 수 있는 수지만 정답은 아닙니다.",

  "embed.fault.attribute": "이 게임판의 “{attribute}” 속성을 고쳐야 합니다.",
  "embed.fault.load": "게임판을 불러오지 못했습니다.",
  "embed.fault.trap": "게임판 안에서 문제가 생겼습니다.",
  "embed.fault.engine": "컴퓨터 상대를 시작하지 못했습니다.",
  "embed.fault.missing": "이 모드에 꼭 필요한 속성입니다. 예: {examples}.",
  "embed.fault.noPiece": "{piece}{piece|은|는} 테이블에 없습니다.",
  "embed.fault.ply": "수순이 {count}수뿐입니다.",
  "embed.fault.noSolution": "이 목표를 이루는 수가 없습니다.",
} satisfies Translation<typeof en>;
