import type en from "../en/today.ts";
import type { Translation } from "../text.ts";

export default {
  "today.turn": "{name} 님과의 대국에서 내 차례",
  "today.turn.friend": "친구와의 대국에서 내 차례",
  "today.send": "{name} 님에게 링크 보내기",
  "today.send.friend": "친구에게 링크 보내기",
  "today.match": "시합 이어 하기",
  "today.daily": "오늘의 퍼즐",
  "today.daily.solved": "오늘의 퍼즐을 풀었습니다",
  "today.streak": "{days}일 연속",
  "today.drill": "복습할 수순 연습하기",
  "today.mistakes": "내 실수 {count}개 다시 풀기",
  "today.chapter": "다음 장",
} satisfies Translation<typeof en>;
