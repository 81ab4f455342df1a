export default {
  "copy.done": "Copied.",
  "copy.byHand": "The browser does not let this page copy. Copy the selected text yourself.",
} as const;
