import type en from "../en/guide.ts";
import type { Translation } from "../text.ts";

export default {
  "guide.example": "예시",
  "guide.progress": "{step} / {count}",
  "guide.previous": "이전",
  "guide.try": "해 보기",
  "guide.next": "다음",
  "guide.restart": "처음부터",
  "guide.reset": "국면 되돌리기",
  "guide.play": "예시 재생",
  "guide.pause": "예시 일시 정지",
  "guide.copying": "{bug} 따라 하기",
  "guide.marked": "표시된 칸은 {where}입니다.",
  "guide.missed": "둘 수 있는 수지만 찾는 수는 아닙니다. 다시 해 보세요.",

  "guide.queen.rule":
    "여왕벌은 하이브 가장자리를 따라 한 칸 미끄러집니다. 여섯 면이 모두 막히면 집니다.",
  "guide.queen.flee": "흑이 조여 옵니다. 여왕벌을 표시된 칸으로 피하세요.",
  "guide.queen.flee.done": "한 칸 움직였을 뿐인데 이웃이 넷에서 하나로 줄었습니다.",
  "guide.queen.gate": "빈 면이 하나뿐입니다. 그리로 빠져나가 보세요.",
  "guide.queen.gate.done": "늦었습니다. 두 타일 사이는 비집고 나갈 수 없으니 미리 피해야 합니다.",
  "guide.queen.contact": "표시된 칸은 바로 옆입니다. 건너가 보세요.",
  "guide.queen.contact.done":
    "건너는 도중 하이브에서 떨어집니다. 미끄러지려면 타고 갈 타일이 있어야 합니다.",

  "guide.ant.rule":
    "개미는 하이브 가장자리를 따라 원하는 만큼 미끄러집니다. 좁은 틈만은 지나가지 못합니다.",
  "guide.ant.run": "개미를 흑 여왕벌 뒤의 표시된 칸으로 보내세요.",
  "guide.ant.run.done": "한 수에 반대편까지 갔습니다. 개미보다 빠른 곤충은 없습니다.",
  "guide.ant.pin": "흑 개미가 자유롭습니다. 내 개미를 표시된 칸에 붙이세요.",
  "guide.ant.pin.done":
    "묶었습니다! 흑 개미가 떠나면 내 개미가 떨어져 나가므로 움직일 수 없습니다.",
  "guide.ant.gate": "흑 여왕벌 옆에 오목한 빈칸이 있습니다. 들어가 보세요.",
  "guide.ant.gate.done": "칸은 비어 있지만 입구가 좁아 미끄러져 들어갈 수 없습니다.",

  "guide.spider.rule":
    "거미는 하이브 가장자리를 따라 정확히 세 칸 미끄러집니다. 왔던 칸으로는 돌아가지 못합니다.",
  "guide.spider.count": "세 칸을 세어 흑 여왕벌 옆으로 가세요.",
  "guide.spider.count.done": "하나, 둘, 셋. 거미는 목표에서 세 칸 떨어진 곳에 놓으세요.",
  "guide.spider.choose": "두 거미 중 하나만 표시된 칸에 갈 수 있습니다. 그 거미를 움직이세요.",
  "guide.spider.choose.done": "그 거미가 정확히 세 칸 거리에 있었습니다.",
  "guide.spider.short": "이번에는 표시된 칸이 더 가깝습니다. 거기서 멈춰 보세요.",
  "guide.spider.short.done": "두 칸 거리입니다. 거미는 도중에 멈출 수 없습니다.",

  "guide.grasshopper.rule":
    "메뚜기는 타일을 하나 이상 직선으로 뛰어넘어, 처음 만나는 빈칸에 내립니다.",
  "guide.grasshopper.hole": "미끄러져서는 들어갈 수 없는 구멍입니다. 뛰어드세요.",
  "guide.grasshopper.hole.done": "벽도 좁은 틈도 메뚜기를 막지 못합니다.",
  "guide.grasshopper.gap": "줄을 따라 흑 여왕벌 너머까지 뛰어 보세요.",
  "guide.grasshopper.gap.done": "줄 중간에 빈칸이 있어서 거기에 내려야 합니다.",
  "guide.grasshopper.win": "흑 여왕벌의 빈 면은 하나입니다. 한 번 뛰어서 이기세요.",
  "guide.grasshopper.win.done": "타일 셋을 넘어 여섯 번째 면을 막았습니다. 승리!",

  "guide.beetle.rule":
    "딱정벌레는 한 칸 움직이며 하이브 위를 오르내릴 수 있습니다. 밑에 깔린 타일은 움직이지 못합니다.",
  "guide.beetle.climb": "흑 여왕벌 위로 올라가세요.",
  "guide.beetle.climb.done": "이제 여왕벌은 움직일 수 없고, 이 더미는 백으로 칩니다.",
  "guide.beetle.drop": "딱정벌레가 하이브 위에 있습니다. 구멍으로 내려가세요.",
  "guide.beetle.drop.done": "미끄러져서는 못 들어가는 칸도 위에서는 들어갈 수 있습니다.",
  "guide.beetle.gate": "높은 두 더미 사이를 지나 흑 여왕벌 위로 가 보세요.",
  "guide.beetle.gate.done": "위에도 좁은 틈이 있습니다. 양쪽 더미가 딱정벌레의 길보다 높습니다.",

  "guide.mosquito.rule":
    "모기는 색에 상관없이 닿아 있는 곤충 하나처럼 움직입니다. 하이브 위에서는 딱정벌레가 됩니다.",
  "guide.mosquito.run": "모기가 흑 개미에 닿아 있습니다. 표시된 칸까지 달리세요.",
  "guide.mosquito.run.done": "개미처럼 달렸습니다. 다음에는 새 이웃을 따라 합니다.",
  "guide.mosquito.climb": "딱정벌레의 움직임을 빌려 흑 여왕벌 위로 올라가세요.",
  "guide.mosquito.climb.done": "이제 내려올 때까지 딱정벌레처럼 움직입니다.",
  "guide.mosquito.twin": "모기를 흑 여왕벌 옆으로 한 칸 움직여 보세요.",
  "guide.mosquito.twin.done": "이웃이 모기뿐이라 빌려 올 움직임이 없습니다.",

  "guide.ladybug.rule":
    "무당벌레는 정확히 세 칸 움직입니다. 하이브 위로 올라가, 위에서 한 칸 간 뒤, 빈칸으로 내려옵니다.",
  "guide.ladybug.hole": "하이브 위를 지나 구멍으로 내려가세요.",
  "guide.ladybug.hole.done": "오르고, 건너고, 내립니다. 걸음마다 방향을 바꿔도 됩니다.",
  "guide.ladybug.short": "흑 여왕벌 위로 올라갔다가 곧바로 표시된 칸에 내려 보세요.",
  "guide.ladybug.short.done": "그러면 타일을 하나만 지납니다. 무당벌레는 둘을 지나야 합니다.",
  "guide.ladybug.win": "흑 여왕벌의 빈 면은 하나입니다. 그 면을 막으세요.",
  "guide.ladybug.win.done": "타일 둘을 지나 여섯 번째 면에 내렸습니다. 승리!",

  "guide.pillbug.rule":
    "공벌레는 한 칸 미끄러집니다. 또는 제자리에서 이웃 타일을 색에 상관없이 들어 자기 옆 빈칸으로 옮깁니다.",
  "guide.pillbug.rescue": "여왕벌을 구하세요. 여왕벌을 고르면 공벌레가 표시된 칸으로 옮겨 줍니다.",
  "guide.pillbug.rescue.done":
    "이웃이 다섯에서 하나로 줄었습니다. 그래서 공벌레는 여왕벌 곁에 둡니다.",
  "guide.pillbug.stun": "흑 개미를 골라 표시된 칸으로 옮기세요.",
  "guide.pillbug.stun.done":
    "개미를 여왕벌에게서 떼어 냈습니다. 개미는 흑의 다음 차례 동안 기절합니다.",
  "guide.pillbug.fresh": "이번에는 흑 개미가 방금 도착했습니다. 개미를 골라 옮겨 보세요.",
  "guide.pillbug.fresh.done": "방금 움직인 타일은 한 차례 동안 옮길 수 없습니다.",
} satisfies Translation<typeof en>;
