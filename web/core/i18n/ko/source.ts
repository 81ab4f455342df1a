import type en from "../en/source.ts";
import type { Translation } from "../text.ts";

export default {
  "source.expected": "이해할 수 없는 값입니다: “{found}”. 쓸 수 있는 값의 예: {examples}.",
} satisfies Translation<typeof en>;
