export default {
  "counter.help": "Tap a side when a tile fills it, and again when the tile leaves.",
  "counter.queen": "{color}’s Queen",
  "counter.side": "Filled: {side}",
  "counter.open": "{count} open {count|side|sides}",
  "counter.surrounded": "Surrounded",
  "counter.reset": "Reset",
} as const;
