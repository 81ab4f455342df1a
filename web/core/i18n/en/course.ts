export default {
  "pins.summary": "Stop a tile by hanging another on it",
  "pins.intro":
    "A tile that alone holds two parts of the hive together is a **joint**, and may not move. To **pin** a tile, make it a joint: put one of yours on its far side, touching nothing else.\nThe pinning tile stays free. It can leave the moment it finds better work.",
  "pins.joints":
    "The three crossed tiles are joints. White’s Spider pins Black’s Ant, and can still move.",
  "pins.pin": "Black’s Ant is about to run. Stop it.",
  "pins.pin.done": "Black’s Ant is now a joint. Your Ant is still free.",
  "pins.free.title": "Getting out of a pin",
  "pins.free":
    "A joint is free again as soon as the hive holds together without it. Take away what hangs on it, or build a bridge round it.",
  "pins.bridge": "Your Ant is a joint. Set it free.",
  "pins.bridge.done": "The hive no longer needs your Ant, and it can move on your next turn.",
  "pins.game": "Pin Black’s Ant first, and then go for the Queen.",
  "mobility.summary": "Free tiles win games",
  "mobility.intro":
    "A free Ant can attack, pin or defend almost anywhere, in one turn. So a game is often a fight over Ants: **keep yours free, and tie up your opponent’s.**",
  "mobility.reach": "The dots are the Ant’s moves. The Spider beside it has only two.",
  "mobility.cheap":
    "An Ant that pins an Ant is an even trade, since neither does anything else. A lesser tile that pins an Ant leaves you an Ant ahead.",
  "mobility.trade": "Stop Black’s Ant without using your own.",
  "mobility.trade.done": "Black’s Ant is stuck, and yours is free to attack.",
  "mobility.count.title": "Count the choices",
  "mobility.count":
    "When you see no attack, leave your opponent as little to do as you can. A tile of yours also bars them from placing on every cell that it touches.",
  "mobility.squeeze": "Black has 40 moves to choose from. Cut them to ten or fewer.",
  "mobility.squeeze.done": "One move took away three quarters of Black’s choices, or more.",
  "mobility.game": "Two of Black’s Ants can move. Tie them up before you attack.",
  "race.summary": "Know when to attack, and when to stop",
  "race.intro":
    "Before every move, count the turns that each player needs to win.\n- An open side that a free tile can reach costs one turn.\n- A tile from the hand mostly costs two: one to place, and one to move.\n- A guard that can walk away from its Queen adds one more.\nIf the counts are equal, whoever is to move gets there first.",
  "race.ahead": "Both Queens have two open sides, and it is your turn. Do not defend: fill a side.",
  "race.ahead.done":
    "You win next turn, whatever Black plays. Black cannot pin both of your other Ants.",
  "race.behind.title": "When you are behind",
  "race.behind":
    "Attacking from behind just loses by a turn. Look for a move that changes the count: pin or cover the attacker, take a guard away, or move the Queen.",
  "race.defend": "You need two turns, and Black needs one. Stay alive.",
  "race.defend.done": "Black no longer wins next turn. Now count again.",
  "race.game": "Your Queen looks worse off, but her guards can leave. Count before each move.",
  "tempo.summary": "Make one move do two jobs",
  "tempo.intro":
    "A **tempo** is one turn’s worth of progress. You gain one when a move does two jobs, or when it makes a threat that your opponent must stop to answer.\nThe commonest gain: a guard leaves your Queen, and lands beside the other.",
  "tempo.swing": "With one move, open a side of your Queen and fill a side of Black’s.",
  "tempo.swing.done": "The race has swung by two sides, for the price of one turn.",
  "tempo.slow.title": "Do not give turns away",
  "tempo.slow":
    "You lose a tempo when you move the same tile twice for one job, or attack a Queen who simply steps aside. So make sure that she stays where she is.",
  "tempo.both": "Fill a side of Black’s Queen, and leave her unable to move.",
  "tempo.both.done": "She cannot step away, so the turn that you spent is not wasted.",
  "tempo.game": "Look for moves that do two jobs. Your Queen’s guards are a good place to start.",
  "covering.summary": "The strongest way to shut a tile down",
  "covering.intro":
    "A pin can be undone by a bridge. **A cover cannot.** A tile under a Beetle does nothing until the Beetle leaves: it cannot move, and a Pillbug cannot throw or be thrown. The Beetle itself is never pinned. Only another climber can stop it.",
  "covering.ring":
    "The hive is a ring, so no tile is a joint. Black’s Ant, under the Beetle, still cannot move.",
  "covering.queen": "Shut Black’s Queen down for good.",
  "covering.queen.done": "She will never step away now, and her stack counts as White.",
  "covering.hand.title": "Attack straight from the hand",
  "covering.hand":
    "With your Beetle on the Queen, you may place on any side of hers that touches no black tile. A tile from the hand then fills a side in one turn, and not in two.",
  "covering.drop": "Fill a side of Black’s Queen with a tile from your hand.",
  "covering.drop.done": "Even a Spider that would never have got there does the job.",
  "covering.game": "Your Beetle is one step from the Queen.",
  "gates.summary": "Shapes that keep bugs out, or let them go",
  "gates.intro":
    "No bug can slide through a [gate](learn/freedom-to-move). Put one in front of your Queen’s last open side, and Ants and Spiders are useless against her. Only a jump, a climber, a throw or a placement can still get in.",
  "gates.build": "Black’s Ant threatens to win on the crossed cell. Shut it out with a gate.",
  "gates.build.done": "The side is still open, but the Ant cannot squeeze in.",
  "gates.rings.title": "A ring frees every joint in it",
  "gates.rings":
    "When a chain of tiles closes into a ring, the hive holds together either way round. Close one when it frees more of your tiles than of your opponent’s, and prevent one when it is the other way about.",
  "gates.close": "Your Ant is a joint in a horseshoe. Set it free.",
  "gates.close.done": "Your Ant is free. So is Black’s Grasshopper, which is a price worth paying.",
  "gates.game": "Pin Black’s Ant, and mind that no ring sets it free.",
  "queen-placement.summary": "Early, and behind your first tile",
  "queen-placement.intro":
    "A common piece of advice says to build a ring of your own tiles first, and to place your Queen inside it. Half of that is good.",
  "queen-placement.right.title": "What is right in it",
  "queen-placement.right":
    "Do not put her in front. As your first tile she touches the enemy from the start, and she is a joint as soon as you add a tile behind her. So open with another bug, and place her **behind it**.\nNor need she stand alone. A neighbour that can walk away costs little, since it opens its side again when it leaves.",
  "queen-placement.front":
    "White opened with the Queen. After two turns she is pinned, with two sides filled.",
  "queen-placement.wrong.title": "Where it fails",
  "queen-placement.wrong":
    "- **Until she is down, none of your tiles may move.** Your opponent’s may.\n- There is no time for a ring. She must be down by your fourth turn, after three tiles at most.\n- A neighbour that gets pinned is no defence. It fills her side just as an enemy would.",
  "queen-placement.cup":
    "White has followed the advice as far as the rules allow. Three sides are filled, and Black’s Ant can start pinning the guards.",
  "queen-placement.ring": "Try to go on with the ring: place an Ant on the marked cell.",
  "queen-placement.ring.done": "The Queen is due, so the ring can never be built first.",
  "queen-placement.rule":
    "So place her second or third. Give her only neighbours that can leave again, or a Pillbug.",
  "queen-placement.game":
    "Black spent three turns on a cup for the Queen. You have two Ants in play.",
  "defence.summary": "With a Pillbug, and without",
  "defence.intro":
    "Without a Pillbug you have four defences: pin or cover an attacker, build a gate, take a guard away, or move the Queen. The last is the strongest, because **one step can undo several turns of attack.** Take it before she is pinned.",
  "defence.run": "Your Queen has two open sides. Give her at least four.",
  "defence.run.done": "One step, and Black has to bring the attackers round again.",
  "defence.pillbug.title": "With a Pillbug",
  "defence.pillbug":
    "A Pillbug beside your Queen can lift her out even when she has no way to slide. Wait until your opponent has spent several tiles on her, and keep a free cell beside the Pillbug for her to land on.",
  "defence.rescue": "Your Queen has one open side. Give her at least three.",
  "defence.rescue.done": "She could not have walked out. The Pillbug threw her clear.",
  "defence.against":
    "The same tells you how to attack a guarded Queen: first cover the Pillbug, fill the cells round it, or make her a joint.",
  "defence.game": "Both Queens have two open sides, but only yours has a Pillbug beside her.",
  "expansions.summary": "A fourth Ant, and a way over the top",
  "expansions.intro":
    "The Mosquito is as strong as its best neighbour. Beside an Ant it is a fourth Ant, even if that Ant is pinned. Beside a Beetle it can climb.\nThat goes for your opponent’s too. Touch it with a Spider or a Grasshopper if you can, and with an Ant only if that pins it.",
  "expansions.copy": "Your Ant is pinned. Attack Black’s Queen with your Mosquito.",
  "expansions.copy.done": "The Mosquito borrowed the move that your Ant could not use.",
  "expansions.ladybug.title": "The Ladybug gets in anywhere nearby",
  "expansions.ladybug":
    "It comes down from above, so a gate on the ground does not stop it. That makes it a good finisher. It is a good guard too, since it can leave a crowded Queen over the top.",
  "expansions.over": "Win in one move.",
  "expansions.over.done":
    "Two steps over the top, and down into the last side. No other tile could get there.",
  "expansions.game": "Your Mosquito touches an Ant. Use it.",
  "openings.summary": "The first three turns",
  "openings.intro":
    "Everything else is built on your first tile, so it is a joint from your second turn, and often to the end. Open with a tile that you can spare.",
  "openings.first":
    "Open the game with a tile that you can spare. Keep your Ants and Beetles for later.",
  "openings.first.done":
    "Good. With the expansions, the Ladybug and the Pillbug are common first tiles too.",
  "openings.plan.title": "Then the Queen, then an Ant",
  "openings.plan":
    "Place your Queen second or third, so that your tiles may move. Put your first Ant on the outside, with nothing behind it. The explorer in Review shows other lines.",
  "openings.line":
    "A sound start for both. The Grasshoppers are pinned, and the Queens and the Ants are free.",
  "openings.punish": "Black’s Queen is still free to run. Stop her at once.",
  "openings.punish.done": "A Spider is at its best early, while three steps go a long way.",
  "openings.game": "Black opened with two Ants, and both are pinned. Make it count.",
  "finishing.summary": "Turn a lead into a win",
  "finishing.intro":
    "When you are far ahead, do not hurry. If every black tile is stuck, and every cell beside them touches one of yours, Black can only pass. That is a **shut-out**, and you may then bring in your tiles at leisure.",
  "finishing.shut": "Leave Black with no move at all.",
  "finishing.shut.done": "Black has nothing to move and nowhere to place, and must pass.",
  "finishing.last.title": "Plan the last side first",
  "finishing.last":
    "As the ring closes, its last gap often ends up behind a gate. Fill the awkward sides first, or keep a Grasshopper or a Beetle ready. And before a tile leaves its post, see what it sets free.",
  "finishing.hole": "Win in one move.",
  "finishing.hole.done": "Only the Grasshopper could get in.",
  "finishing.game":
    "Shut Black out, and then finish. For more practice, go on to the [puzzles](puzzles).",
  "queen-placement.early": "It is your third turn. Make sure that your Ant can move on your next.",
  "queen-placement.early.done":
    "The Queen is down, behind your first tile, and she does not pin your own Ant.",
} as const;
