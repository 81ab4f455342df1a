export default {
  "source.expected": "“{found}” is not understood. Try: {examples}.",
} as const;
