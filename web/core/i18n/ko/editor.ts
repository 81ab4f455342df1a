import type en from "../en/editor.ts";
import type { Translation } from "../text.ts";

export default {
  "editor.palette": "{color}의 타일",
  "editor.keys":
    "화살표 키로 커서를 옮깁니다. Enter로 타일을 집거나 내려놓습니다. 곤충의 영문 첫 글자는 백 타일을, Shift와 함께 누르면 흑 타일을 놓습니다. Delete는 타일을 치웁니다.",
  "editor.keys.add": "커서 위치에 백 타일 놓기 (Shift를 누르면 흑 타일)",
  "editor.keys.remove": "커서 위치의 타일 치우기",
  "editor.hint.empty": "타일을 끌어다 놓거나, 타일을 고른 뒤 칸을 고르세요.",
  "editor.hint.put": "이제 칸을 고르세요.",
  "editor.hint.eraser": "치울 타일을 고르세요.",
  "editor.said.pick": "{tile}{tile|을|를} 집었습니다.",
  "editor.said.remove": "{tile}{tile|을|를} 치웠습니다.",
  "editor.problems": "고칠 문제 {count}개",
  "editor.remove": "치우기",
  "editor.erase": "지우개",
  "editor.eraser": "타일 치우기",
  "editor.turn": "둘 차례",
  "editor.lastMoved": "마지막 수",
  "editor.none": "없음",
  "editor.expansions": "확장",
  "editor.grid": "격자",
  "editor.text": "국면",
  "editor.copyText": "국면 텍스트 복사",
  "editor.textHelp": "직접 고치거나 기보 또는 링크(Entomologist 편집기 포함)를 붙여 넣으세요.",
  "editor.clear": "모두 치우기",
  "editor.current": "지금 두는 게임",
  "editor.playOn": "이어서 두기",
  "editor.analyse": "분석",
  "editor.copyLink": "링크 복사",
  "editor.draw": "화살표",
  "editor.publish": "게시",
} satisfies Translation<typeof en>;
