import type en from "../en/progress.ts";
import type { Translation } from "../text.ts";

export default {
  "step.next": "다음: {step}",
  "step.tutorial": "튜토리얼",
  "step.level": "{level}단계 이기기",
  "step.matched": "내 실력에 맞춘 대국",
  "step.review": "지난 게임 복기",
  "step.mistakes": "내 실수 {count}개 다시 풀기",
  "step.lesson": "‘{title}’ 읽기",
  "step.puzzle": "퍼즐 풀기",
  "progress.title": "내 실력",
  "progress.short": "내 실력",
  "progress.rated": "내 레이팅은 {rating}입니다",
  "progress.unsure": "약 {rating}",
  "progress.unrated": "도움을 받아 레이팅에 반영되지 않습니다",
  "progress.games": "컴퓨터 상대 레이팅",
  "progress.puzzles": "퍼즐 레이팅",
  "progress.games.none": "힌트나 무르기 없이 컴퓨터와 한 판을 끝내 보세요.",
  "progress.puzzles.none": "퍼즐을 풀어 보세요.",
  "progress.games.count": "반영된 대국 {count}판",
  "progress.puzzles.count": "퍼즐 {count}개",
  "progress.chart": "레이팅이 {from}에서 {to}까지 변했습니다.",
  "progress.level": "{level}단계",
  "progress.levels": "이긴 단계",
  "progress.beaten": "{level}단계, 이김",
  "progress.course": "전략 강좌",
  "progress.course.count": "{total}장 중 {done}장 해결",
  "progress.mistakes": "내 실수",
  "progress.mistakes.count": "{total}개 중 {due}개가 오늘 풀 차례",
  "progress.scale":
    "이 레이팅은 이 사이트만의 척도로, 다른 하이브 사이트와는 관계가 없습니다. 컴퓨터 단계끼리 두어 측정한 실력을 기준으로 삼습니다. “약”은 아직 확실하지 않다는 뜻입니다. 기록은 이 기기에만 남고 백업에 포함됩니다.",
} satisfies Translation<typeof en>;
