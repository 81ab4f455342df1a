/** What the site's host has now, asked after a download has failed. */

export type HostState = "same" | "updated" | "unreachable";

/** Each release starts from a script of another name. */
export async function askHost(): Promise<HostState> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  try {
    const page = await fetch(location.pathname, { cache: "reload" });
    if (!page.ok) return "unreachable";
    return (await page.text()).includes(script) ? "same" : "updated";
  } catch {
    return "unreachable";
  }
}
