export default {
  "about.title": "About this site",
  "about.what": "A place to play, learn and study Hive. It is free, and needs no account.",
  "about.game": "The game",
  "about.credit":
    "Hive is a game by John Yianni, published by Gen42 Games. This project is unofficial, and its artwork is its own.",
  "about.data": "Your games",
  "about.stored":
    "Your games, reviews and progress are stored in this browser. To keep a copy, or to move them to another device, use Export all in My games.",
  "about.code": "The code",
  "about.licence": "The code is open source, under the MIT or the Apache 2.0 licence.",
  "about.version": "This is version {version}.",
} as const;
