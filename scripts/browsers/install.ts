// Makes sure that Selenium has Firefox and WebKit, with their drivers.
import { canUseApt, findProgram, fromCondaForge, installFromApt } from "../tools.ts";

/** Debian's packages, and the programs that make each needless. */
const PACKAGES = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["Xvfb"],
};

const missing = Object.entries(PACKAGES)
  .filter(([, programs]) => !findProgram(...programs))
  .map(([name]) => name);
if (missing.length > 0) {
  if (!canUseApt()) throw new Error(`Install these packages, or their like: ${missing.join(" ")}`);
  installFromApt(missing);
}
fromCondaForge("geckodriver");
