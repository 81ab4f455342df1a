/** The markup that these may use is described in `learn/Prose.tsx`. */
export default {
  setup: "The goal and the tiles",
  "setup.summary": "What you need, and how a game begins",
  "setup.intro":
    "Each player has a Queen Bee. **Fill all six sides of your opponent’s Queen, and you win.** There are no dice and nothing is hidden. No tile is ever captured.",
  "setup.goal":
    "White has won. Three of the six tiles round Black’s Queen are Black’s own, and they count all the same.",
  "setup.tiles.title": "Eleven tiles each",
  "setup.tiles":
    "White and Black have the same five kinds of bug, and each kind has its own way of moving. Three more come as [expansions](learn/editions).",
  "setup.start.title": "Setting up",
  "setup.start":
    "Clear some table, and keep your tiles where both of you can see them. They are your **hand**. White starts with one tile, and Black sets one against any side of it. The cluster that grows from those two is the **hive**.",
  "setup.turn":
    "Then you take turns, doing just one thing each time:\n- [place](learn/placing) a tile from your hand, or\n- move one of yours that is in the hive.\nA placed tile stays in play for good. You need not empty your hand to win.",
  "setup.opening": "The start of a game: three placements each, then both Ants attack.",

  placing: "Placing a tile",
  "placing.summary": "New tiles touch your colour only",
  "placing.intro":
    "A new tile goes on an empty cell that **touches your colour, and does not touch your opponent’s**. It never goes on top of the hive, even if it is a Beetle.",
  "placing.cells":
    "White may place on any of the five dots. The two crossed cells touch Black as well, so they are out.",
  "placing.first":
    "The opening turn is the one exception: White has nothing to touch, and Black has only White. And the rule is about placing alone. Once a tile is in the hive, it may move next to any colour.",
  "placing.how": "To place or move a tile here, tap it and then a cell, or drag it there.",
  "placing.try": "Place an Ant from White’s hand on the marked cell.",
  "placing.try.done": "It touches your Spider and nothing black. Placing it was your whole turn.",
  "placing.stacks.title": "A stack has the colour of its top",
  "placing.stacks":
    "When a [Beetle](learn/beetle) climbs on a tile, only the Beetle’s colour counts. That can open cells deep in enemy ground.",
  "placing.stack": "Your Beetle sits on Black’s Queen. Place an Ant right beside her.",
  "placing.stack.done":
    "The stack counts as White, so your Ant fills one of her sides straight from your hand.",
  "placing.holes.title": "Narrow gaps do not matter",
  "placing.holes":
    "A new tile comes down from above, so it fits cells that no tile could slide into.",
  "placing.hole": "Place an Ant in the pocket among your tiles.",
  "placing.hole.done": "Legal, but not wise: the Ant cannot slide out again.",

  deadline: "The Queen’s deadline",
  "deadline.summary": "She must be down by your fourth turn",
  "deadline.intro":
    "You cannot keep your Queen safe in your hand. **If she is still there on your fourth turn, placing her is your only move.**",
  "deadline.due":
    "White has placed three tiles, and none is the Queen. Put her on the marked cell.",
  "deadline.due.done":
    "Just in time. From your next turn on, you may move tiles as well as place them.",
  "deadline.frozen.title": "No Queen, no moves",
  "deadline.frozen":
    "Until your Queen is down, you can only place. Even a [Pillbug’s throw](learn/pillbug) has to wait. It makes no difference whether the other Queen is down.",
  "deadline.early": "Black’s Queen is out early. Try to attack her with your Ant.",
  "deadline.early.done":
    "Your Ant must wait for your own Queen. That is why many players place her second or third.",
  "deadline.tournament.title": "May she go first?",
  "deadline.tournament":
    "The 2010 rulebook allows it. The **tournament opening**, standard since 2024, forbids it to both players, which leaves turns two, three and four. Agree before you start.",
  "deadline.here": "On this site, it is a choice when you start a new game.",
  "deadline.first": "This game has the tournament opening. Try to begin with your Queen.",
  "deadline.first.done":
    "Any other bug may go first. Two Queens side by side tend to make a drawn game.",

  "one-hive": "One Hive",
  "one-hive.summary": "The hive may never come apart",
  "one-hive.intro":
    "**The hive is always in one piece.** If a tile is the only link between two parts, moving it is illegal. We say that it is **pinned**.",
  "one-hive.pins": "The three crossed tiles are pinned. Black’s Ant is held by a single White Ant.",
  "one-hive.during.title": "Not even for a moment",
  "one-hive.during":
    "Imagine lifting the tile, and look at what is left. If that is in two parts, the tile stays, wherever it meant to land.",
  "one-hive.rejoin": "On the marked cell, your Ant would join both ends of the hive again. Try it.",
  "one-hive.rejoin.done":
    "The hive would be split while the Ant was on its way. Mending it afterwards is too late.",
  "one-hive.rings.title": "Rings and stacks set tiles free",
  "one-hive.rings":
    "In a ring, the hive holds together the other way round. And a bug on top of a stack is never pinned, since the tile under it stays behind.",
  "one-hive.ring": "Black has closed the ring with a Spider. Move your Ant now.",
  "one-hive.ring.done": "The same Ant is free. Before you close a ring, look at whom it releases.",

  "freedom-to-move": "Freedom to Move",
  "freedom-to-move.summary": "Gaps that are too narrow, at every height",
  "freedom-to-move.intro":
    "Most bugs **slide**, as if you pushed the tile across the table with one finger. Every step passes between two cells. **If both hold tiles, the gap is too narrow.** Such a gap is called a **gate**, and it blocks the way out as well as the way in.",
  "freedom-to-move.gate": "The marked cell is empty, and right beside your Ant. Try to slide in.",
  "freedom-to-move.gate.done":
    "With real tiles, you would have to shove the Grasshopper or the Spider aside.",
  "freedom-to-move.open": "Now the Grasshopper is gone. Try the same slide.",
  "freedom-to-move.open.done":
    "One tile beside the path is no obstacle. It takes two to make a gate.",
  "freedom-to-move.contact.title": "Keep in touch",
  "freedom-to-move.contact":
    "A slide also needs a tile to slide along, so **exactly one** of those two cells must be filled. This goes for every bug that steps along the ground.",
  "freedom-to-move.leap": "Try to step your Beetle across the mouth of the bay.",
  "freedom-to-move.leap.done":
    "It would touch the hive before and after, but not in between. It has to go round.",
  "freedom-to-move.height.title": "Gates on top of the hive",
  "freedom-to-move.height":
    "Climbers are often said to ignore this rule. They do not. Leave the moving bug out, and count the tiles in each stack. **A step is blocked if both stacks beside it are taller than the one it leaves and the one it lands on.**",
  "freedom-to-move.low": "Try to climb on Black’s Queen, between the two stacks.",
  "freedom-to-move.low.done":
    "The Beetle would go from height 0 to height 1, and both stacks have height 2.",
  "freedom-to-move.high": "This time your Beetle stands on two tiles. Try the same step.",
  "freedom-to-move.high.done":
    "It starts from height 2, so it passes over the gate and then drops.",
  "freedom-to-move.others":
    "The same test applies to each step of a [Ladybug](learn/ladybug), and to a tile that a [Pillbug](learn/pillbug) throws. Only the [Grasshopper’s](learn/grasshopper) jump ignores gates altogether.",

  passing: "Passing",
  "passing.summary": "Only when you have no move at all",
  "passing.intro":
    "Sometimes a player has nowhere to place and nothing to move. **That player passes, and the game goes on.** It can happen many turns in a row, and it is never a loss in itself.",
  "passing.force": "The Queen is Black’s only tile in the hive. Cover her with your Beetle.",
  "passing.force.done":
    "She cannot move, and there is no black left to place beside. Black passes, and it is your turn again.",
  "passing.never":
    "**You may not pass by choice.** If you have one legal move, you must play it, even if it loses the game.",
  "passing.here": "On this site, a forced pass is made for you and announced.",

  endings: "How a game ends",
  "endings.summary": "Wins, own goals and draws",
  "endings.intro":
    "Look at both Queens after every turn. **A Queen with all six sides filled has lost**, whatever the colours round her. A Beetle on top of her neither fills a side nor saves her.",
  "endings.win": "Black’s Queen has one side left. Fill it with your Ant.",
  "endings.win.done": "White wins at once. Black gets no last turn.",
  "endings.own.title": "You can beat yourself",
  "endings.own": "It does not matter who moves the sixth tile.",
  "endings.blunder": "Just this once, run your Ant to your own Queen’s last open side.",
  "endings.blunder.done": "The move is legal, and Black wins.",
  "endings.draws.title": "Draws",
  "endings.both": "If one move **surrounds both Queens**, the game is drawn.",
  "endings.tie": "The White Ant at the top filled the last side of both Queens.",
  "endings.repetition":
    "When play goes round in circles, the printed rules let you **agree a draw**. Online, it is usual to call a draw when the same position, with the same player to move, comes up for the **third time**.",
  "endings.here":
    "This site warns you the second time, and you choose for each game whether the third ends it.",
  "endings.shuffle":
    "Both Queens step to and fro. After eight moves, the first position is there for the third time.",

  "bugs.lesson":
    "Watch the example, then try three positions. Not every move that you are asked for is legal.",
  "bugs.details": "The full rule",

  queen: "Queen Bee",
  "queen.summary": "One step",
  "queen.intro":
    "The slowest bug is the one that the game is about. Still, one well-timed step can undo several turns of attack.",
  "queen.details":
    "The Queen makes one [slide](learn/freedom-to-move) to an empty cell beside her. To have a move, she needs two open sides next to each other, and must not be [pinned](learn/one-hive) or covered. She must be placed [by your fourth turn](learn/deadline).",
  "queen.tip": "Run early. Two enemy tiles in the right places are enough to hold her.",

  ant: "Soldier Ant",
  "ant.summary": "Any distance",
  "ant.intro":
    "A free Ant can reach almost any cell on the outside of the hive. It attacks, defends and pins, and you have three.",
  "ant.details":
    "The Ant makes as many [slides](learn/freedom-to-move) as you like, in either direction. It cannot pass a gate or climb, and it may not end where it began.",
  "ant.reach":
    "The dots are this Ant’s moves: every cell round the hive, except the crossed one behind a gate.",
  "ant.tip": "Do not open with an Ant. Your first tile is usually pinned for the rest of the game.",

  spider: "Spider",
  "spider.summary": "Exactly three steps",
  "spider.intro":
    "The Spider is an Ant that has to count. It often has only two moves, so where you place it decides what it can do.",
  "spider.details":
    "The Spider makes exactly three [slides](learn/freedom-to-move), and never visits a cell twice, its starting cell included. Where two walls of tiles face each other, it may switch from one to the other. Any path of three steps will do, even if there is a shorter way to the same cell.",
  "spider.reach": "Three steps one way, or three steps the other.",
  "spider.tip": "Use Spiders early, while the hive is small and three steps go a long way.",

  grasshopper: "Grasshopper",
  "grasshopper.summary": "Jumps a row",
  "grasshopper.intro":
    "While the others walk round the hive, the Grasshopper goes over it. It gets into holes, and out of them.",
  "grasshopper.details":
    "Choose a side of the Grasshopper that has a tile against it. Follow that straight line over tiles of either colour, and land on the first empty cell. Gates and heights do not matter, but [One Hive](learn/one-hive) does.",
  "grasshopper.tower": "Two tall stacks stand in the way. Jump them.",
  "grasshopper.tower.done": "A stack of three is no harder than a single tile.",
  "grasshopper.tip":
    "A Grasshopper is a good neighbour for your Queen: it can jump away when a sliding bug would be shut in.",

  beetle: "Beetle",
  "beetle.summary": "One step, and climbs",
  "beetle.intro":
    "The Beetle is as slow as the Queen, but it can climb on the hive and hold down whatever it stands on.",
  "beetle.details":
    "The Beetle takes one step: along the ground, up, across or down, by any height. A covered tile does nothing at all, and the stack has the colour of its top. Beetles can climb on Beetles.",
  "beetle.pile": "Black’s Beetle is on your Queen. Climb on top of both.",
  "beetle.pile.done": "The stack is White again, so Black cannot place tiles beside your Queen.",
  "beetle.ground":
    "A Beetle obeys [Freedom to Move](learn/freedom-to-move). On the ground it slides like any other bug, and higher up, two taller stacks block it.",
  "beetle.squeeze": "Try to walk your Beetle straight into the pocket.",
  "beetle.squeeze.done": "It needs two turns: one to climb, and one to drop in.",
  "beetle.tip":
    "Place Beetles close to the enemy Queen. On top of her, a Beetle lets you place new tiles at her side.",

  mosquito: "Mosquito",
  "mosquito.summary": "Copies a neighbour",
  "mosquito.intro":
    "This expansion bug borrows its move. Beside an Ant it runs, and beside a Grasshopper it jumps.",
  "mosquito.details":
    "Pick one bug, of either colour, that the Mosquito touches before it moves. It makes that bug’s move.\n- In a stack, only the top tile can be copied.\n- Another Mosquito lends it nothing.\n- Once it has climbed, it is only a Beetle until it comes down.",
  "mosquito.top": "There is an Ant under that Beetle. Try to run your Mosquito to the marked cell.",
  "mosquito.top.done": "The Ant is covered, so only the Beetle’s move is on offer.",
  "mosquito.throws":
    "On the ground beside a [Pillbug](learn/pillbug), the Mosquito can also **throw**, even if that Pillbug is stunned.",
  "mosquito.throw":
    "Your Mosquito touches Black’s Pillbug. Pick Black’s Ant, and throw it to the marked cell.",
  "mosquito.throw.done": "The Mosquito stayed where it was, and the Ant went over its back.",
  "mosquito.tip":
    "Keep it beside an Ant, and you have a fourth Ant. Mind what you put next to your opponent’s.",

  ladybug: "Ladybug",
  "ladybug.summary": "Two up, one down",
  "ladybug.intro":
    "This expansion bug takes a short cut over the top of the hive, and always comes down again.",
  "ladybug.details":
    "The Ladybug steps onto a tile or stack, across to another, and down to an empty cell other than the one it left. It may turn as it goes. It cannot stay on top or walk along the ground, and each step obeys [Freedom to Move](learn/freedom-to-move).",
  "ladybug.gate": "Try to cross both Queens to the marked cell.",
  "ladybug.gate.done": "The middle step runs between two taller stacks, so it is blocked.",
  "ladybug.tip": "Save it for a last open side that no sliding bug can reach.",

  pillbug: "Pillbug",
  "pillbug.summary": "One step, or a throw",
  "pillbug.intro":
    "This expansion bug moves other tiles, even your opponent’s. It is the best bodyguard that a Queen can have.",
  "pillbug.details":
    "The Pillbug slides one step, or **throws**: a neighbour goes up on its back and down to another empty cell beside it. It can throw while pinned, but not while covered. It cannot throw a tile:\n- that is in a stack;\n- that holds the hive together;\n- that was moved or thrown on the turn before;\n- between two stacks, on the way up or down.",
  "pillbug.gate": "Try to throw Black’s Queen to the marked cell.",
  "pillbug.gate.done":
    "To get on the Pillbug’s back, she would have to squeeze between the stacks.",
  "pillbug.stun.title": "Stunned",
  "pillbug.stun":
    "On the turn after it is thrown, a tile cannot move, throw or be thrown. So an enemy tile that you throw misses a turn, while one of your own is ready again by your next.",
  "pillbug.stunned": "Black’s Pillbug has just thrown your Ant. Try to move it.",
  "pillbug.stunned.done": "It is stunned for this turn only. Your other tiles are free to play.",
  "pillbug.tip":
    "Keep yours next to your Queen. Before you attack the other Queen, cover her Pillbug or fill the cells round it.",

  questions: "Six common questions",
  "questions.summary": "Settle an argument on the board",
  "questions.touch.title": "May I place next to the enemy?",
  "questions.touch": "**Not after your first tile.** Try to place an Ant on the marked cell.",
  "questions.touch.done":
    "Touching your Spider is not enough: the cell touches Black too. A tile that moved there would be fine.",
  "questions.covered.title": "Can a tile get out from under a Beetle?",
  "questions.covered": "**No.** Climb on Black’s Ant with your Beetle.",
  "questions.covered.done":
    "The Ant is stuck until the Beetle leaves. Meanwhile the stack counts as White, so Black cannot place beside it.",
  "questions.jump.title": "Can a Grasshopper jump an empty cell?",
  "questions.jump": "**No.** Try to jump along the top row, over the gap and Black’s Queen.",
  "questions.jump.done":
    "A jump starts over a neighbouring tile, and ends at the first empty cell.",
  "questions.late.title": "Can my Queen wait until turn five?",
  "questions.late": "**No.** This is your fourth turn. Try to place an Ant instead of her.",
  "questions.late.done": "You do not lose for being late. You simply have no other move.",
  "questions.both.title": "What if one move traps both Queens?",
  "questions.both":
    "**It is a draw.** The Queens share their last open side. Move your White Ant there.",
  "questions.both.done": "Nobody wins, whoever made the move.",
  "questions.stuck.title": "Do I lose if I have no move?",
  "questions.stuck": "**No, you pass.** Run your Ant to the marked cell, and Black will be stuck.",
  "questions.stuck.done":
    "Black’s Queen is pinned, and every cell beside her touches White. Black passes, and you play again.",

  strategy: "Basic strategy",
  "strategy.summary": "Five habits that win games",
  "strategy.count.title": "Count the race",
  "strategy.count":
    "Count each Queen’s open sides, then the turns needed to fill them. A tile in your hand usually costs two: one to place it, and one to move it. If you are ahead, attack. If you are behind, defend first.",
  "strategy.race": "White’s Queen has four open sides, and Black’s has three.",
  "strategy.pins.title": "Pin before you attack",
  "strategy.pins":
    "The player with more free tiles usually wins. Stop enemy Ants and Beetles by [pinning](learn/one-hive) them, best of all with a tile that is worth less.",
  "strategy.pin": "Black has just placed an Ant. Pin it before it runs.",
  "strategy.pin.done":
    "Black’s Ant cannot move. Yours can leave whenever it finds something better to do.",
  "strategy.room.title": "Give your Queen room",
  "strategy.room":
    "Your own tiles can keep your Queen away from the front, but each one beside her fills a side for your opponent. Keep her neighbours few, and able to leave. [Placing your Queen](learn/queen-placement) says more.",
  "strategy.air": "Your Queen has one open side. Send her neighbour, your Ant, to the marked cell.",
  "strategy.air.done": "One move did two jobs: your Queen gained a side, and Black’s lost one.",
  "strategy.opening.title": "Open with a tile you can spare",
  "strategy.opening":
    "Your first tile ends up in the middle, and seldom moves again. Make it a Spider or a Grasshopper. Place your Queen second or third, while you still have a choice of cells, and put your Ants on the outside.",
  "strategy.finish.title": "Keep a finisher",
  "strategy.finish":
    "The last open side is often behind a gate, where Ants are useless. Keep a Grasshopper or a Beetle ready for it.",
  "strategy.puzzle": "Only one White tile can win this turn. Find it.",
  "strategy.next":
    "The [strategy course](learn/pins) takes each habit further, and the [puzzles](puzzles) test them.",

  editions: "Expansions and editions",
  "editions.summary": "Which bugs come in which box",
  "editions.intro":
    "Hive is a game by John Yianni. Gen42 Games brought it out in 2001, and it has since received a Mensa Select award.",
  "editions.expansions.title": "Three more bugs",
  "editions.expansions":
    "The [Mosquito](learn/mosquito) arrived in 2007, the [Ladybug](learn/ladybug) in 2011 and the [Pillbug](learn/pillbug) in 2013. Each gives both players one more tile. Use any of them, or all three for 14 tiles a side.",
  "editions.bugs": "From left to right: Mosquito, Ladybug and Pillbug.",
  "editions.boxes.title": "Editions",
  "editions.boxes":
    "Edition|What is different\nFirst and second|Wood, with stickers for the bugs\nThird onwards|Bakelite, with the bugs engraved\nCarbon, 2011|Black and white only\nPocket, 2012|Smaller tiles\nUltimate, 2024|All three expansions, and the tournament opening",
  "editions.korea":
    "A Korean Compact edition is reported to have 13 tiles a side, with the Mosquito and the Ladybug but no Pillbug. The report comes from Namuwiki, and **we have not confirmed it**.",
  "editions.here":
    "When you start a new game here, choose Classic, Ultimate, Korean Compact or your own mix.",
  "editions.about.title": "About this guide",
  "editions.sources":
    "It follows Gen42’s **Hive rulebook of 2010**, and the **Hive Ultimate rulebook of 2024** for the tournament opening and the expansions. We have read the first in excerpts, and know the second, like the Hive FAQ on BoardGameGeek, only from a summary.",
  "editions.about":
    "This guide is unofficial, and has no connection with Gen42. Where the printed rules are silent, as on keeping contact in every slide or whether a stunned Pillbug may throw, it follows established Hive programs.",

  differences: "Where short guides differ",
  "differences.summary": "For site owners: what to check in your own text",
  "differences.intro":
    "Our boards play by the full rules. If your own guide says one of the things on the left, a board beside it will disagree.",
  "differences.list":
    "A short guide says|The full rule\nA climbing Beetle ignores gates|Two taller stacks block it. They block a Ladybug’s steps and a Pillbug’s throw too.\nThe Queen may come on any of turns one to four|So says the 2010 rulebook. The tournament opening forbids turn one.\nThe Pillbug moves any neighbour that is not in a stack|Not one that moved on the turn before, or that holds the hive together. A thrown tile is stunned for a turn.\nThe Mosquito copies a move|It copies the throw too, and only from the top tile of a stack.\nThe Spider must keep touching the hive|So must every bug, in every slide.\nA move may not leave the hive split|Nor may it split the hive on the way.\nYou move only your own tiles|A throw can move an enemy tile.\nYour own tiles protect your Queen|They can keep her from the front, but each one beside her counts towards your loss.\nIt is unwise to move a tile that links the hive|It is illegal.",
  "differences.more":
    "Try the first of these in [Freedom to Move](learn/freedom-to-move). The rulebooks that we follow are named under [Expansions and editions](learn/editions).",

  embed: "Boards for your own site",
  "embed.summary": "For site owners, and a counter for real tiles",
  "embed.intro":
    "Every board in this guide is one HTML element, and you can use it too. Unzip the kit on your site, so that its `hive/` folder lies beside your page, and paste two lines:",
  "embed.guest":
    "It follows your page’s language, stores nothing and calls no third party. Each board below comes with its code. For your own, press **Publish** in the [editor](editor), or under **Share** in any game. That also writes an iframe, Markdown, a WordPress shortcode or a picture. The project’s `docs/embedding.md` lists every option.",
  "embed.counter.title": "A siege counter for real tiles",
  "embed.counter": "Lay your phone beside the game, and keep count of both Queens’ open sides.",
  "embed.guide.title": "A movement guide",
  "embed.guide": "There is a lesson like this for each of the eight bugs.",
  "embed.diagram.title": "A diagram",
  "embed.diagram": "A still picture, with your own arrows and marks.",
  "embed.try.title": "A position to try",
  "embed.try": "Readers move both sides, and are shown why a move is illegal.",
  "embed.replay.title": "A replay",
  "embed.replay": "Paste a game in any [notation](notations).",
  "embed.puzzle.title": "A puzzle",
  "embed.puzzle": "You set the goal, and the rules check the answer.",
  "embed.play.title": "A whole game",
  "embed.play": "Against the computer, as here, or between two readers.",
} as const;
