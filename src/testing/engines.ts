/** WebKit and Firefox as Debian ships them. Playwright drives only its own builds of those, so these use WebDriver. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import prober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { afterAll, beforeAll } from "vitest";
import { programPath } from "./programs.ts";

type Stop = () => unknown;

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startWebKit(onStop: (stop: Stop) => void): Promise<WebDriver> {
  const screen = spawn(programPath("Xvfb"), ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  onStop(() => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const port = await prober.findFreePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
  const service = new remote.DriverService(programPath("WebKitWebDriver"), {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env,
  });
  onStop(() => service.kill());
  return new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
}

async function startFirefox(): Promise<WebDriver> {
  const options = new firefox.Options().setBinary(programPath("firefox-esr", "firefox")).addArguments("-headless");
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(programPath("geckodriver")).build());
}

const STARTERS = { WebKit: startWebKit, Firefox: startFirefox };
export const ENGINES = Object.keys(STARTERS) as (keyof typeof STARTERS)[];

/** For the tests of one `describe`: starts a browser once, in a narrow window, and gives a way to it. */
export function drivenBrowser(engine: keyof typeof STARTERS): () => WebDriver {
  const stops: Stop[] = [];
  let driver: WebDriver;
  beforeAll(async () => {
    driver = await STARTERS[engine]((stop) => stops.unshift(stop));
    await driver.manage().window().setRect({ width: 500, height: 900 });
    await driver.manage().setTimeouts({ implicit: 15_000 });
  });
  afterAll(async () => {
    try {
      await driver?.quit();
    } finally {
      for (const stop of stops) await stop();
    }
  });
  return () => driver;
}
