import type en from "../en/companion.ts";
import type { Translation } from "../text.ts";

export default {
  "companion.clocks": "시계 설정",
  "companion.set": "설정",
  "companion.pause": "일시 정지",
  "companion.press": "둔 뒤에 누르세요",
  "companion.flag": "시간 초과",
  "companion.clock": "{color}의 남은 시간 {time}. 차례 넘기기",
  "companion.wasReset": "카운터와 시계를 초기화했습니다.",
  "companion.wasSet": "시계를 맞췄습니다.",
} satisfies Translation<typeof en>;
