/** What each step asks, and what it says when it is done. `**bold**` is allowed. */
export default {
  first:
    "You are White, and you win by surrounding Black’s Queen. There is no board: the tiles make it. Tap your **Spider** below, then the marked cell.",
  "first.done":
    "Black puts a Grasshopper beside it. The tiles on the table are called the **hive**.",
  touch:
    "From now on there is a catch to placing. Try to put your **Queen** on the marked cell, next to Black’s tile.",
  "touch.done": "Refused! After the first turn, a new tile must touch **your colour only**.",
  queen:
    "Place your **Queen** on the marked cell, on your own side. She must be down by your fourth turn, and none of your tiles can move until she is.",
  "queen.done": "Here comes Black’s Queen. Fill all **six sides** of her, and you win.",
  grasshopper:
    "Each turn, you either place a tile or move one. Place a **Grasshopper** in line with Black’s Queen.",
  "grasshopper.done":
    "Black’s own tiles count against the Queen too. Two sides are filled, and **four** are open.",
  split: "Time to attack. Try to pick up your **Spider**, in the middle of the hive.",
  "split.done":
    "It is **pinned**: without it, the hive would fall into two parts. That is the **One Hive** rule.",
  jump: "Your **Grasshopper** is free. It jumps along a straight row of tiles to the first empty cell. Aim for the mark. Jump!",
  "jump.done":
    "A tile that moves may touch any colour. **Three** sides to go. Black brings in an Ant.",
  spider: "Bring in another attacker. Place your second **Spider** on the marked cell.",
  "spider.done": "Watch out: Black’s Ant has run up to your Queen.",
  flee: "The **Queen** slides one step at a time. Move her to the marked cell.",
  "flee.done":
    "Now she has just one neighbour. Better still, Black’s Ant is pinned: it alone joins her to the hive.",
  count:
    "A **Spider** slides exactly three steps round the edge. Send your new one to Black’s Queen.",
  "count.done": "One, two, three. **Two** sides to go.",
  ant: "Now for your fastest bug. Place an **Ant** on the marked cell.",
  "ant.done": "An Ant slides as far as it likes round the edge of the hive.",
  gate: "One of the open sides is deep inside the hive. Try to run your **Ant** into it.",
  "gate.done":
    "The way in is too narrow. A tile cannot slide between two others: that is **Freedom to Move**.",
  run: "The other side is easy to reach. Run your **Ant** there.",
  "run.done": "**One** side to go, and nothing can slide into it. You need a bug that climbs.",
  beetle:
    "Place a **Beetle** on the marked cell, behind your attackers. There it touches only White.",
  "beetle.done":
    "The Beetle takes only one step a turn, but it can step **on top** of other tiles.",
  climb: "Climb: tap your **Beetle**, then your Ant.",
  "climb.done": "Up it goes. Black is coming for your Queen again, but you are faster.",
  cover: "Walk your **Beetle** onto Black’s Queen.",
  "cover.done":
    "A covered tile cannot move. But sitting on the Queen does not win: her last side is still open.",
  win: "No mark this time. Find the move that wins.",
  "win.done":
    "**You win!** All six sides are filled, and you have used all five bugs. Black went easy on you. Ready for a real game?",
} as const;
