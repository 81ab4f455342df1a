/** Stops the date in every tab. Returns a function that moves it on, as a sleep does. */
export async function frozenTime(page) {
  const { clock } = page.context();
  let now = Date.now();
  await clock.setFixedTime(now);
  return (seconds) => {
    now += seconds * 1000;
    return clock.setFixedTime(now);
  };
}

/** Holds back every timer and frame, until `page.clock.resume()`. */
export async function pauseTimers(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

export function timedGame(hive, { minutes = 1, increment = 0, computer = false } = {}) {
  return hive.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: computer ? "Computer" : "Two players" }).check();
    await dialog.getByLabel("Clock").check();
    await dialog.getByLabel("Minutes each").fill(String(minutes));
    await dialog.getByLabel("Seconds added each turn").fill(String(increment));
  });
}
