import type en from "../en/course-titles.ts";
import type { Translation } from "../text.ts";

export default {
  pins: "묶기와 이음새",
  mobility: "개미와 기동력",
  race: "수 싸움 세기",
  tempo: "템포",
  covering: "딱정벌레로 덮기",
  gates: "좁은 틈과 고리",
  "queen-placement": "여왕벌 놓기",
  defence: "여왕벌 지키기",
  expansions: "모기와 무당벌레",
  openings: "초반 운영",
  finishing: "봉쇄와 마무리",
} satisfies Translation<typeof en>;
