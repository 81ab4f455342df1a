export default {
  "companion.clocks": "Set the clocks",
  "companion.set": "Set",
  "companion.pause": "Pause",
  "companion.press": "Tap after your move",
  "companion.flag": "Out of time",
  "companion.clock": "{color}’s clock, {time}. End the turn",
  "companion.wasReset": "The counter and the clocks are reset.",
  "companion.wasSet": "The clocks are set.",
} as const;
