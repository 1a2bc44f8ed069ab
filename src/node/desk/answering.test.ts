import { expect, test, vi } from "vitest";
import * as z from "zod";
import { scratch } from "../../testing/campaigns.ts";
import { respond } from "./answering.ts";
import { question } from "./call.ts";
import { OpenSite } from "./site.ts";
import { answerIn, pack } from "./wire.ts";

const responseTo = (call, input, language = "en") =>
  respond(
    new OpenSite(scratch(), language),
    call,
    {},
    new Request("http://localhost/", { method: "POST", body: pack(input) }),
  );

test("files go up anywhere in an input, and come down with their names", async () => {
  const photos = ["a.jpg", "été à l'ouest.jpg"].map((name, index) => new File([Uint8Array.of(255, index)], name));
  const pick = question(z.object({ at: z.int(), photos: z.array(z.file()) }), (input) => input.photos[input.at]);
  const file = await answerIn(await responseTo(pick, { at: 1, photos }));
  expect([file.name, ...new Uint8Array(await file.arrayBuffer())]).toEqual(["été à l'ouest.jpg", 255, 1]);
});

test("a full disk is explained, and a bug shows its stack only in the terminal", async () => {
  const failing = (error) => question(z.object({}), () => Promise.reject(error));
  const full = Object.assign(new Error(), { code: "ENOSPC", syscall: "write" });
  expect((await (await responseTo(failing(full), {}, "fr")).json()).message).toMatch(/^Le disque est plein/);
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const bug = new TypeError("AMBUSH");
  expect(await (await responseTo(failing(bug), {})).text()).toMatch(/^(?!.*AMBUSH).*went wrong in the desk itself/);
  expect(logged).toHaveBeenCalledWith(bug);
  logged.mockRestore();
});
