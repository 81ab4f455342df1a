import type en from "../en/learn.ts";
import type { Translation } from "../text.ts";

export default {
  "learn.title": "하이브 배우기",
  "learn.lead": "두 사람과 타일 22개면 됩니다. 내 여왕벌보다 상대 여왕벌을 먼저 포위하세요.",
  "learn.contents": "목차",
  "learn.missing": "그 주소에는 글이 없습니다. 아래 목차에서 골라 주세요.",
  "learn.basics": "규칙",
  "learn.bugs": "곤충",
  "learn.further": "더 알아보기",
  "learn.turnPage": "이전 글과 다음 글",
  "learn.previous": "이전",
  "learn.next": "다음",
  "learn.tip": "실전에서는",
  "learn.try": "직접 해 보기",
  "learn.show": "답 보기",
  "learn.missed": "둘 수 있는 수지만 찾는 수는 아닙니다. 무르고 다시 해 보세요.",
  "learn.code": "삽입 코드",
  "learn.copy": "복사",

  "tutorial.title": "나의 첫 대국",
  "tutorial.pitch": "하이브가 처음인가요? 한 수씩 따라 두며 10분 만에 첫 승리를 거둬 보세요.",
  "tutorial.start": "튜토리얼 시작",
  "tutorial.resume": "튜토리얼 이어 하기",
  "tutorial.progress": "{step} / {count}단계",
  "tutorial.missed": "둘 수 있는 수지만 이번 계획과는 다릅니다. 다시 해 보세요.",
  "tutorial.noWin": "둘 수 있는 수지만 이기는 수는 아닙니다. 여왕벌의 마지막 빈칸을 채우세요.",
  "tutorial.play": "컴퓨터와 대국",
  "tutorial.read": "규칙 읽기",
} satisfies Translation<typeof en>;
