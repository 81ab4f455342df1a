import type en from "../en/computer-entry.ts";
import type { Translation } from "../text.ts";

export default {
  "computer.hint": "힌트",
} satisfies Translation<typeof en>;
