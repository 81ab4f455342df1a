export default {
  "guide.example": "Example",
  "guide.progress": "{step} of {count}",
  "guide.previous": "Previous",
  "guide.try": "Try it",
  "guide.next": "Next",
  "guide.restart": "Start again",
  "guide.reset": "Reset the position",
  "guide.play": "Play the example",
  "guide.pause": "Pause the example",
  "guide.copying": "Copying the {bug}",
  "guide.marked": "The marked cell is {where}.",
  "guide.missed": "That is legal, but it is not the move we are after. Try again.",

  "guide.queen.rule":
    "The Queen slides one step along the edge of the hive. If all six of her sides are filled, you lose.",
  "guide.queen.flee": "Black is closing in. Slide your Queen to the marked cell.",
  "guide.queen.flee.done": "One step took her from four neighbours to one.",
  "guide.queen.gate": "Only one side is still open. Try to slip out through it.",
  "guide.queen.gate.done":
    "Too late: she cannot squeeze between two tiles. Run while there is room.",
  "guide.queen.contact": "The marked cell is one step away. Try to cross to it.",
  "guide.queen.contact.done":
    "Halfway across she would touch nothing. Every slide needs a tile to slide along.",

  "guide.ant.rule":
    "The Ant slides as far as it likes round the edge of the hive. Only a narrow gap stops it.",
  "guide.ant.run": "Run your Ant to the marked cell, behind Black’s Queen.",
  "guide.ant.run.done": "Right round the hive in one move. No bug is faster.",
  "guide.ant.pin": "Black’s Ant is free to roam. Put yours on the marked cell.",
  "guide.ant.pin.done": "Pinned! Black’s Ant cannot leave without cutting yours off from the hive.",
  "guide.ant.gate": "There is a pocket beside Black’s Queen. Try to run into it.",
  "guide.ant.gate.done": "The cell is empty, but its entrance is too narrow for a sliding tile.",

  "guide.spider.rule":
    "The Spider slides exactly three steps along the edge of the hive, and never doubles back.",
  "guide.spider.count": "Count three steps, and land beside Black’s Queen.",
  "guide.spider.count.done": "One, two, three. Place Spiders three steps from where you want them.",
  "guide.spider.choose": "Only one of your Spiders can reach the marked cell. Move it there.",
  "guide.spider.choose.done": "That one was exactly three steps away.",
  "guide.spider.short": "The marked cell is even closer. Try to stop there.",
  "guide.spider.short.done": "It is two steps away, and a Spider cannot stop early.",

  "guide.grasshopper.rule":
    "The Grasshopper jumps in a straight line over one or more tiles, and lands on the first empty cell.",
  "guide.grasshopper.hole": "Nothing can slide into this hole. Jump in.",
  "guide.grasshopper.hole.done": "Walls and narrow gaps mean nothing to a Grasshopper.",
  "guide.grasshopper.gap": "Try to jump along the row to the far side of Black’s Queen.",
  "guide.grasshopper.gap.done": "The row has a gap in it, and the jump must end there.",
  "guide.grasshopper.win": "Black’s Queen has one open side. Win with one jump.",
  "guide.grasshopper.win.done": "Over three tiles, and her sixth side is filled. You win!",

  "guide.beetle.rule":
    "The Beetle takes one step, and may climb onto the hive, along it or off it. A tile under it cannot move.",
  "guide.beetle.climb": "Climb on top of Black’s Queen.",
  "guide.beetle.climb.done": "She cannot move now, and the stack counts as White.",
  "guide.beetle.drop": "Your Beetle is on top of the hive. Step down into the hole.",
  "guide.beetle.drop.done": "From above, it reaches cells that no tile can slide into.",
  "guide.beetle.gate": "Try to step onto Black’s Queen, between the two tall stacks.",
  "guide.beetle.gate.done":
    "Gaps can be too narrow up here too: both stacks rise above the Beetle’s path.",

  "guide.mosquito.rule":
    "The Mosquito moves like any one bug that it touches, of either colour. On top of the hive it is a Beetle.",
  "guide.mosquito.run": "Your Mosquito touches Black’s Ant. Run to the marked cell.",
  "guide.mosquito.run.done": "It ran like an Ant. Next time it will copy its new neighbours.",
  "guide.mosquito.climb": "Borrow the Beetle’s move, and climb on Black’s Queen.",
  "guide.mosquito.climb.done": "It now moves as a Beetle until it comes down.",
  "guide.mosquito.twin": "Try to move your Mosquito one step, next to Black’s Queen.",
  "guide.mosquito.twin.done": "Its only neighbour is a Mosquito, which has no move to lend.",

  "guide.ladybug.rule":
    "The Ladybug takes exactly three steps: up onto the hive, one along the top, then down to an empty cell.",
  "guide.ladybug.hole": "Walk over the top, and drop into the hole.",
  "guide.ladybug.hole.done": "Up, along, down. It may turn at each step.",
  "guide.ladybug.short": "Try to go up onto Black’s Queen and straight down to the marked cell.",
  "guide.ladybug.short.done": "That crosses only one tile. A Ladybug must cross two.",
  "guide.ladybug.win": "Black’s Queen has one open side. Fill it.",
  "guide.ladybug.win.done": "Over two tiles and down on her sixth side. You win!",

  "guide.pillbug.rule":
    "The Pillbug slides one step. Or it stays put and throws a neighbour of either colour to an empty cell beside itself.",
  "guide.pillbug.rescue":
    "Rescue your Queen: pick her, and the Pillbug throws her to the marked cell.",
  "guide.pillbug.rescue.done":
    "From five neighbours to one. This is why Pillbugs stay near Queens.",
  "guide.pillbug.stun": "Pick Black’s Ant, and throw it to the marked cell.",
  "guide.pillbug.stun.done": "The Ant is off your Queen, and stunned for Black’s next turn.",
  "guide.pillbug.fresh": "This time Black’s Ant has only just arrived. Try to pick it for a throw.",
  "guide.pillbug.fresh.done": "The tile that moved last is safe from throws for one turn.",
} as const;
