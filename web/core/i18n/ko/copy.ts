import type en from "../en/copy.ts";
import type { Translation } from "../text.ts";

export default {
  "copy.done": "복사했습니다.",
  "copy.byHand": "브라우저가 복사를 허용하지 않습니다. 선택된 글을 직접 복사하세요.",
} satisfies Translation<typeof en>;
