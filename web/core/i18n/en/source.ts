export default {
  "source.expected": "“{found}” is not understood. Try: {examples}.",
  "source.more": "There are several games, and only the first is opened.",
  "source.tooLong": "The game has reached the most moves that a record can hold.",
} as const;
