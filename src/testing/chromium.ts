import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { programPath } from "./programs.ts";

export const launchBrowser = (options?: LaunchOptions): Promise<Browser> =>
  chromium.launch({ executablePath: programPath("chromium", "chromium-browser"), ...options });
