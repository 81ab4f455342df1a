export default {
  "today.turn": "Your turn against {name}",
  "today.turn.friend": "Your turn against a friend",
  "today.send": "Send your link to {name}",
  "today.send.friend": "Send your link to your friend",
  "today.match": "Continue your match",
  "today.daily": "Daily puzzle",
  "today.daily.solved": "Daily puzzle solved",
  "today.streak": "{days} {days|day|days} in a row",
  "today.drill": "Drill the lines that are due",
  "today.mistakes": "Retry {count} of your mistakes",
  "today.chapter": "Next chapter",
} as const;
