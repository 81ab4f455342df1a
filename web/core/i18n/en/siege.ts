export default {
  "siege.title": "Open sides of each Queen",
  "siege.inHand": "{color}’s Queen is not placed yet.",
  "siege.open": "{color}’s Queen has {count} open {count|side|sides}.",
  "siege.openShort": "open",
  "siege.surrounded": "{color}’s Queen is surrounded.",
  "siege.threatened": "Can be filled next turn: {sides}.",
  "siege.safe": "Out of reach: {sides}.",
  "siege.canWin": "{color} can win in one move.",
  "siege.threatens": "{color} threatens to win in one move.",
  "siege.point": "Move {ply}: White {white}, Black {black}",
} as const;
