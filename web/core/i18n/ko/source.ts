import type en from "../en/source.ts";
import type { Translation } from "../text.ts";

export default {
  "source.expected": "이해할 수 없는 값입니다: “{found}”. 쓸 수 있는 값의 예: {examples}.",
  "source.more": "게임이 여러 개여서 첫 게임만 열었습니다.",
  "source.tooLong": "기보에 담을 수 있는 최대 수에 이르렀습니다.",
} satisfies Translation<typeof en>;
