/** Returns whether the browser allowed it. */
export async function writeToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has only the older way.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply);
    return copied;
  }
}
