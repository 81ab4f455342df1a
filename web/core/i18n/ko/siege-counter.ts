import type en from "../en/siege-counter.ts";
import type { Translation } from "../text.ts";

export default {
  "counter.help": "타일이 면을 막으면 그 면을 누르고, 타일이 떠나면 다시 누르세요.",
  "counter.queen": "{color} 여왕벌",
  "counter.side": "{side} 막힘",
  "counter.open": "빈 면 {count}개",
  "counter.surrounded": "포위됨",
  "counter.reset": "초기화",
} satisfies Translation<typeof en>;
