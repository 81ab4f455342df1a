export default {
  "theirs.standard":
    "The mover, then a neighbour of its destination. A slash or dash stands on the side where the mover lands: `\\wQ` is above left of the Queen. No mark means on top.",
  "ours.standard": "Which neighbour is named, when several would do.",
  "theirs.compass": "Players say where a tile goes by the six compass points round a neighbour.",
  "ours.compass": "The written form: `wQ NW of wS1`, and `wB1 on bQ` for a climb.",
  "theirs.left-right": "Players say “upper left”, “right” and so on, of a neighbour.",
  "ours.left-right": "The written form: `wQ upper left of wS1`, and `wB1 on bQ` for a climb.",
  "theirs.arrows": "Arrows take the place of Standard’s slashes.",
  "ours.arrows":
    "The arrow follows the reference and points from it to the destination: `wQ wS1↖`.",
  "theirs.standard-position":
    "Standard, with the game turned and mirrored until White’s Queen is north of the starting axis, or Black’s if White’s is on it. We know the rule at second hand.",
  "ours.standard-position":
    "We go by where the Queens were placed, so placing one can rewrite earlier moves.",
  "theirs.point-of-contact":
    "Mover, contact mark and reference run together. The stroke is the edge where they touch, and the star is the mover’s side of it. `=*` climbs. Every tile has a number.",
  "ours.point-of-contact": "The names of the expansion bugs, and which neighbour is the reference.",
  "theirs.clockwise":
    "`+` places, `-` moves and `^` climbs. After the reference comes its side, 1 to 6 clockwise from north-east. A throw is in parentheses.",
  "ours.clockwise": "The lowest side is always chosen, and a climb is `wB1^bQ`.",
  "theirs.west-clockwise":
    "The mover, the reference, a dash and a side from 1 to 6. Only the opponent’s tiles take a colour, and `B*Q` climbs.",
  "ours.west-clockwise":
    "How the game is turned and mirrored, and which neighbour is the reference, in place of the author’s rules.",
  "theirs.boom":
    "Letter case shows colour, and a side is always given. Twins are counted by where they stand, and only when needed.",
  "ours.boom": "The order mover, reference, side, as in `QS6`, with side 0 for a climb.",
  "theirs.direction-based":
    "Sides are times of day: noon `n`, afternoon `a`, sunset `s`, midnight `m`, sunrise `r` and forenoon `f`. `+` places, `×` marks an opponent’s reference, and `*` is both.",
  "ours.direction-based":
    "The exact order in which twins are counted, the choice of reference, and how climbs and throws are written.",
  "theirs.conga":
    "No numbers: a place is named by a chain of touching bugs. `+` places, `*` moves, `^` climbs and `#` throws.",
  "ours.conga":
    "The marks for a chain’s bends, which the author never defined: `//`, `/`, `-`, `\\` and `\\\\`.",
  "theirs.clockwise-conga":
    "Capitals are White. `Sg4` is the cell beside a white Spider that is four sides clockwise from a black Grasshopper. `+` places, `x` climbs, and whatever is not needed is left out.",
  "ours.clockwise-conga": "Of the chains that would do, we write the shortest.",
  "theirs.vector":
    "Two touching tiles point the way. `AB` is straight on past B, `AB<` and `AB>` bend left and right, and `A>B` touches both on the right.",
  "ours.vector": "Capitals are White, and we chose which two tiles are named.",
  "theirs.welsh-flat": "Flat-topped cells have a letter and a number, counted from the upper left.",
  "ours.welsh-flat":
    "The first tile is on `m13`. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.welsh-pointy": "Pointy cells have a letter and a number, counted from the upper left.",
  "ours.welsh-pointy":
    "The first tile is on `m13`. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.stepanzo": "Slanting columns have letters and rows have numbers. Play starts near `o12`.",
  "ours.stepanzo":
    "The first tile is exactly there. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.randall":
    "`a1` is at the lower left. Letters go east and numbers north-east, and the grid moves when a tile passes its south or west edge.",
  "ours.randall":
    "A move past the edge has column `zz` or row `0`. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.lima": "Cells lie in rings, which are lettered outward.",
  "ours.lima":
    "`a1` is the centre, and each ring is numbered clockwise from the east. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.entomologist": "A cell is two signed numbers: steps east, then steps south-east.",
  "ours.entomologist":
    "The first tile is on `+0+0`. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.dudders":
    "A cell is a capital letter, which wraps from `Z` to `A`, and a signed number. The first tile is on `A0`.",
  "ours.dudders":
    "The legal moves settle which wrap is meant. We also chose the form of a move: `@` places, and two cells are from and to.",
  "theirs.algebraic-long":
    "The first two tiles are on `m0` and `n0`, and tiles have no numbers. A move gives both cells: `wA l0 p-2`.",
  "ours.algebraic-long":
    "We always write the colour and the thrower, and `@` to place a tile whose twin is on the table.",
  "theirs.algebraic-short":
    "The first two tiles are on `m0` and `n0`, and tiles have no numbers. A move drops what it can of the cell that it leaves: `wA l p-2`.",
  "ours.algebraic-short":
    "We always write the colour and the thrower, and `@` to place a tile whose twin is on the table.",
  "theirs.algebraic-compressed":
    "The first two tiles are on `m0` and `n0`, and tiles have no numbers. It is the short form without spaces: `wAlp-2`.",
  "ours.algebraic-compressed":
    "We always write the colour and the thrower, and `@` to place a tile whose twin is on the table.",
  "theirs.shoe":
    "Six opening shapes. A Queen beside her side’s first tile is inline or at an elbow. `I`: both inline. `J`: only White’s. `F`: only Black’s. `C`: elbows on one side. `Z`: on opposite sides. `X`: anything else.",
  "ours.shoe":
    "The card: the shape, then the moves up to the second Queen in compressed Algebraic. It is not the SHOE book’s code.",
  "theirs.uhp":
    "What Hive programs exchange: the game type, its state, the turn and the Standard moves, joined by semicolons.",
} as const;
