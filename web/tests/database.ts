/** The page's stored games, reached without the page's own code. */

function inStore(page, mode, method, value?, store = "games") {
  return page.evaluate(
    ([mode, method, value, store]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("hive");
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore("games", { keyPath: "id" });
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, mode);
          const request = transaction.objectStore(store)[method](value);
          transaction.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
    [mode, method, value, store],
  );
}

export const storedGames = (page) => inStore(page, "readonly", "getAll");
export const storedReviews = (page) => inStore(page, "readonly", "getAll", undefined, "reviews");
export const storeGame = (page, game) => inStore(page, "readwrite", "put", game);

/** The moves of a stored game. */
export const movesOf = (game) => [...game.pgn.matchAll(/^\d+\. (.*)$/gm)].map((line) => line[1]);

/** The moves of every stored game that has any, in a fixed order. */
export async function storedLines(page) {
  const lines = (await storedGames(page)).map((game) => movesOf(game).join(";"));
  return lines.filter(Boolean).sort();
}
