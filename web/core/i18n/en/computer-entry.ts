export default {
  "computer.hint": "Hint",
} as const;
