import * as z from "zod";
import { question } from "../call.ts";
import { asAddress, originalOf } from "../founding/arms.ts";

export const players = {
  /** A picture cut to a shield, which may then be given as an emblem. */
  arms: question(z.object({ picture: z.file() }), async ({ picture }) => {
    const { armsForTheWeb } = await import("../../build/pictures/arms-image.ts");
    return asAddress(await armsForTheWeb(await originalOf(picture)));
  }),
};
