/** The boards of a page share their downloads, so they fail together and try again together. */
const retries = new EventTarget();

export function retryAll(): void {
  retries.dispatchEvent(new Event("retry"));
}

export function onRetry(retry: () => void, signal: AbortSignal): void {
  retries.addEventListener("retry", retry, { signal });
}
