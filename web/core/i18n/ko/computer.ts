import type en from "../en/computer.ts";
import type { Translation } from "../text.ts";

export default {
  "computer.opponent": "상대",
  "computer.two": "둘이서",
  "computer.two.about": "한 기기로 함께 둡니다.",
  "computer.one": "컴퓨터",
  "computer.one.about": "여덟 단계 중 골라 혼자 둡니다.",
  "computer.color": "내 색",
  "computer.random": "무작위",
  "computer.level": "{level}단계: {name}",
  "computer.level.1": "입문",
  "computer.level.2": "초보",
  "computer.level.3": "초급",
  "computer.level.4": "중급",
  "computer.level.5": "중상급",
  "computer.level.6": "상급",
  "computer.level.7": "고수",
  "computer.level.8": "최강",
  "computer.name": "컴퓨터({level}단계)",

  "computer.thinking": "컴퓨터가 생각하는 중",
  "computer.declines": "컴퓨터가 무승부 제안을 거절했습니다.",
  "computer.unavailable": "컴퓨터를 불러오지 못했습니다.",
  "computer.unavailable.about": "연결을 확인하세요. 둔 수는 그대로 있습니다.",
  "computer.retry": "다시 시도",

  "hint.looking": "좋은 수를 찾는 중…",
  "hint.tile": "{tile}{tile|을|를} 살펴보세요. 한 번 더 누르면 자리를 알려 줍니다.",
  "hint.move": "힌트: {tile}, {where}.",
} satisfies Translation<typeof en>;
