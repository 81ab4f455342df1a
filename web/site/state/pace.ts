/** Long work on the page's own thread, which must still let it draw. */

const SLICE_MS = 25;

/** Returns a function to await between steps. It waits only when the page has been held too long. */
export function pacer(): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested < SLICE_MS) return;
    await nextTask();
    rested = performance.now();
  };
}

/** Not a timer, which a tab in the background runs once a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
