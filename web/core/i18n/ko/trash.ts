import type en from "../en/trash.ts";
import type { Translation } from "../text.ts";

export default {
  "trash.title": "최근 삭제한 항목 ({count})",
  "trash.about": "삭제한 항목은 하루 동안 여기에 보관됩니다.",
  "trash.deleted": "“{name}” 항목을 삭제했습니다.",
  "trash.undo": "되돌리기",
  "trash.bringBack": "되살리기",
  "trash.erase": "영구 삭제",
  "trash.full":
    "저장 공간이 가득 차서 “{name}” 항목을 하루 동안 보관할 수 없어, 삭제하지 않았습니다.",
  "trash.failed": "브라우저 저장 공간이 차단되었거나 가득 차서 아무것도 바꾸지 않았습니다.",
  "trash.games": "게임",
  "trash.reviews": "복기",
  "trash.chapters": "챕터",
  "trash.studies": "스터디",
  "trash.collections": "모음",
} satisfies Translation<typeof en>;
