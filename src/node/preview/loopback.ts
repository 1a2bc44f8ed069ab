import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal } from "../../core/language/refusal.ts";
import { errorCodeOf } from "../files/paths.ts";
import { says } from "./messages.ts";

const LAST_PORT = 65_535;
const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/**
 * A web page elsewhere can point a name of its own at this machine, or send it a form,
 * but cannot keep the browser from saying so.
 */
export const isAskedHere = ({ host = "", origin }: { host?: string; origin?: string }): boolean =>
  LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);

/** Listens to this machine alone, and gives the port: the one asked for, or else the usual one, or else any. */
export async function listenOn(server: Server, port: number | undefined, usual: number): Promise<number> {
  if (port !== undefined && port > LAST_PORT) throw new Refusal(says.notAPort());
  try {
    await once(server.listen(port ?? usual, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (thrown) {
    // Windows keeps whole ranges of ports for itself.
    if (errorCodeOf(thrown) !== "EADDRINUSE" && errorCodeOf(thrown) !== "EACCES") throw thrown;
    if (port !== undefined) throw new Refusal(says.portTaken({ port }));
    return listenOn(server, 0, 0);
  }
}
