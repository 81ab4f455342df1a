import type en from "../en/siege.ts";
import type { Translation } from "../text.ts";

export default {
  "siege.title": "여왕벌의 빈 면",
  "siege.inHand": "{color} 여왕벌은 아직 놓이지 않았습니다.",
  "siege.open": "{color} 여왕벌의 빈 면은 {count}개입니다.",
  "siege.openShort": "칸 열림",
  "siege.surrounded": "{color} 여왕벌이 포위되었습니다.",
  "siege.threatened": "다음 차례에 막힐 수 있는 면: {sides}.",
  "siege.safe": "안전한 면: {sides}.",
  "siege.canWin": "{color}이 한 수로 이길 수 있습니다.",
  "siege.threatens": "{color}이 다음 한 수로 이기려 합니다.",
  "siege.point": "{ply}수째: 백 {white}, 흑 {black}",
} satisfies Translation<typeof en>;
