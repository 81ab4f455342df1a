export default {
  "computer.hint": "Hint",
  "computer.invite": "Play the computer",
} as const;
