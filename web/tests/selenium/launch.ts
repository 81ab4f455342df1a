/** Each launcher resolves to a Selenium driver, the pointer that it can use, and a way to stop it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { findProgram } from "../../../scripts/tools.ts";

process.env.SE_OFFLINE = "true";

export const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

async function launchFirefox() {
  const options = new firefox.Options()
    .setBinary(findProgram("firefox-esr", "firefox"))
    .addArguments("-headless")
    // Firefox calls its maker's hosts unasked. The test's server needs no name.
    .setPreference("network.dns.disabled", true)
    .setPreference("network.proxy.type", 0)
    .setPreference("intl.accept_languages", "en-US");
  const service = new firefox.ServiceBuilder(findProgram("geckodriver")).build();
  const driver = firefox.Driver.createSession(options, service);
  await driver.getSession();
  return { driver, pointerType: "touch", stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function launchWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1280x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const service = new remote.DriverService.Builder(findProgram("WebKitWebDriver"));
  const port = await portprober.findFreePort("127.0.0.1");
  const server = service
    .setPort(port)
    .setLoopback(true)
    .addArguments(`--port=${port}`)
    .setEnvironment({
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: "x11",
      LANG: "en_US.UTF-8",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  const executor = new http.Executor(new http.HttpClient(await server.start()));
  const driver = WebDriver.createSession(executor, new Capabilities(), () => server.kill());
  await driver.getSession();
  return { driver, pointerType: "mouse", stop: () => driver.quit().finally(() => screen.kill()) };
}
