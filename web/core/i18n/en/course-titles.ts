export default {
  pins: "Pins and joints",
  mobility: "Ants and mobility",
  race: "Counting the race",
  tempo: "Tempo",
  covering: "The Beetle’s cover",
  gates: "Gates and rings",
  "queen-placement": "Placing your Queen",
  defence: "Defending your Queen",
  expansions: "Mosquito and Ladybug",
  openings: "Openings",
  finishing: "Shutting out and finishing",
} as const;
