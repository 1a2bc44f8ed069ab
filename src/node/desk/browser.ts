import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer.exe", darwin: "open" };

/** Opens an address in the GM's own browser. Should there be none, the address is still in the terminal. */
export function showInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}
