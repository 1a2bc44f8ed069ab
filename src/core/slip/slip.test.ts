import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { utf8 } from "../chronicle/keys.ts";
import { slipsIn } from "./chat.ts";
import { unpackContents } from "./contents.ts";
import { openEnvelope } from "./envelope.ts";
import { SLIP_LIMITS } from "./slip.ts";
import { writeSlip } from "./write.ts";

const KEY = "A".repeat(43);
const HEADING = { campaign: "marches", turn: 3, player: "élfes", moment: 1_700_000_000_000 };
const step = [
  { offer: "EKYA3V8", answers: [] },
  { offer: "PNZ5JZG", answers: ["B2", 30, null, { elves: 2 }] },
];
const CONTENTS = {
  plans: [{ phase: "conquest", steps: [step], picks: ["C1"], passes: true }],
  accounts: [{ battle: "034WB4R", answers: { "5KZ8SQ0": "minor", W: true } }],
  leavesToChance: true,
};
const RUNS = { seed: 17, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const written = (options = {}, contents = CONTENTS) =>
  writeSlip({ ...HEADING, ...contents }, { title: "Elves, turn 3", lines: ["Claim *B2*"], ...options });

const read = (chat) =>
  Promise.all(slipsIn(chat).envelopes.map(async (one) => [one.heading, await openEnvelope(one, KEY)]));

const [plain, signed, secret] = await Promise.all(
  [{}, { key: KEY }, { key: KEY, isSecret: true }].map((one) => written(one)),
);

describe("format 1", () => {
  test("is written as it always was", () =>
    expect(plain).toMatchInlineSnapshot(`
    "Elves, turn 3
    Claim *B2*
    CCSLIP10002803MBCH6TRBJCDM6AWS
    25GSJR8P3N5P6CSBK48P32DSG60R30
    C1G60R30C1GBP0HK499HE78WNJASV7
    JPB2D5MQ53MG1Y5EBT8RXHQ1JS532E
    PH9A0QWM96BV8PWJNT9974CJHT8R3B
    MY9576WKMNAAN4WYAAA5SBB4CD9HP6
    GEAKG6R3AGDEM6417384M1P74VG4Y9
    J09D0799YYA4BW100699BMQECSF7W4
    AG3KRAAARJMB9D9826KN1NH02915GH
    S"
  `));

  test.each([
    [
      "signed",
      `CCSLIP10402804GBCH6TRBJCDM6AWS25GSJR8P3N5P6CSBK48P32DSG60R30C1G60R30C1GBN1A42KE4R81KRAJ8TW9JS52ZZJ102A3ZVX0WKG
      ZBFFRPHTKKNVEN2WEHSB4NKPF5CP4TB9EA7903WAWQMHHV3E35JA64XD2JM1FS8JCQPHDS5BMJJE8S53MHG6Q9WJAEDS79AMNA9SWMMMBJPP8R
      TK3CD0WN70DG6N0TX8C82E6G983CE9Q09WK40JT0EJKXWM8QR200CJJQ9EWSJYFR8N077GMMNH58PJTJG4D7A3B2074VNFTA`,
    ],
    [
      "secret",
      `CCSLIP1080280FWBCH6TRBJCDM6AWS25GSJR8P3N5P6CSBK48P32DSG60R30C1G60R30C1GBP0ZZ9G2Z45017ZEWZVWR6YMZDKTGKZCZ68W1PD
      FGCQYX6HMQ958QG2W5EVQN63ABF1EZ7S27WE1E1HQJDVQ3ATJTE6C9DWEYY4SATQ39NQ3G3SQP3N2Q4N8BY2JYJ8GXGC5A37NB5P2NDQQTE90C
      BH8QGBD5Z0QZ60GWP3ND4V7R3AKX5JN502XPQZKHQ6F6DVY4P0GEHMSKEN2PK8FVW69G7M749WQ7146RK9SRJR041KEMCW2EX9QPKRKRN26SAK
      H2W1XR2E61GAJPXB1BYWCKCQ2T3111WAD77DBZ9VPY6A49BHGSMA5M0QBDF9RW6GRSCNCDC2HS7CHJQGB5GTBK2XDZMGNRF0Q0TYVRNE83MP24
      SAN04GPNC7WT350R6Z0S5EP4GWZFQHGPXT1SQPY0BCEFJKB6GB88D83V4JS5PSP9VXNKRZHTETZWZT8PPAKY220Z0F0Q1Y36S3A9WRXQ09PSBV
      7TY1TFYBE0MVG6M5QZZEDKAWJXYMN8Y3TGPGWXPT9N3V27SXPP6K6SFZ3DQJ9DFXZXSVT9XMCSQBJ2TBVAZKB4V33DRFR634B5M6NEP8ZEV87J
      M8AWVK7VCJWSZA7PD15DVFQQWVXTYG0A1RG0FE2S2Z0YBACR3HJ9EKNB6F5667K3R1KQMJNFWQXPSE2K1J2XNAM8WH5KN4WZMQC7DD7F6WPC0C
      95EGVVMRN7XQCRJ92NQSW1807R492X133JEQMQYFQP5WSFBPJ2BSM296MC4XH7M70GE7W7WVNE9FAFHA0MN823FA5NGG721D2S3M3MJ4GGG9FV
      37TWZJGQ3T9QWRMETC0`,
    ],
  ])("still opens when %s", async (_, code) => expect(await read(code)).toEqual([[HEADING, CONTENTS]]));
});

const everyLine = (prefix) => (slip) => slip.replace(/^/gm, prefix);
const wrapped = (width) => (slip) => slip.replace(new RegExp(`.{${width}}`, "g"), "$&\n");

test.each([
  [
    "an iPhone's export",
    (slip) => `\u200e[1/2/27, 8:15:03\u202fPM] Zoe: ${slip}\r\n[1/2/27, 8:16:00\u202fPM] Al: OK 2 GO`,
  ],
  [
    "a French iPhone's",
    (slip) => `[02/01/2027 20:15:03] Zoé : ${slip}\r\n\u200e[02/01/2027 20:16:00] Al : \u200eimage absente`,
  ],
  [
    "an Android's",
    (slip) => `1/2/27, 8:15 PM - Zoe: ${slip} <This message was edited>\n1/2/27, 8:16 PM - Al: <Media omitted>`,
  ],
  ["a French Android's", (slip) => `02/01/2027 à 20:15 - +33 6 12 34 56 78: ${slip}\n02/01/2027 à 20:16 - Al: BRAVO`],
  ["Discord", (slip) => `Zoe — Today at 8:15 PM\n\`\`\`\n${slip}\n\`\`\`(edited)`],
  ["two messages", (slip) => slip.replace(/CCSLIP.*\n.*\n/, "$&Zoe — Today at 8:15 PM\n")],
  ["two messages, with another between", (slip) => slip.replace(/CCSLIP.*\n.*\n/, "$&[20:15] Al: lol\n[20:16] Zoe: ")],
  ["Discord's header on three lines", (slip) => slip.replace(/CCSLIP.*\n.*\n/, "$&Zoe\n — \nToday at 8:15 PM\n")],
  ["Telegram's export as HTML", (slip) => `<div class="text">${slip.replaceAll("\n", "<br>")}</div>`],
  ["a quotation in HTML", everyLine("&gt; ")],
  ["an export as JSON", (slip) => JSON.stringify({ content: slip })],
  ["a quotation", everyLine("> > ")],
  ["a log with a name on every line", everyLine("[20:15] Zoe: ")],
  ["a narrow e-mail", wrapped(17)],
  ["a narrow quotation", (slip) => everyLine("> ")(wrapped(4)(slip))],
  ["one line", (slip) => `${slip.replaceAll("\n", " ")} thanks`],
  ["small letters", (slip) => slip.toLowerCase()],
  ["a reply that quotes its start", (slip) => `${slip}\nAl: ${slip.slice(0, slip.indexOf("CCSLIP") + 40)}…\nReally?`],
  ["a reply that quotes most of it", (slip) => `${slip}\n${everyLine("> ")(slip.slice(0, -40))}\nReally?`],
])("a slip is read once in %s", async (_, pasted) => {
  for (const slip of [plain, signed, secret]) {
    expect([await read(pasted(slip)), slipsIn(pasted(slip)).scraps]).toEqual([[[HEADING, CONTENTS]], []]);
  }
});

test("a secret slip shows neither its orders nor how many they are", async () => {
  const empty = await written({ key: KEY, isSecret: true }, { plans: [], accounts: [], leavesToChance: false });
  expect([secret.includes("Claim"), secret.length]).toEqual([false, empty.length]);
});

test("a slip fits one message, or is not written", async () => {
  expect((await written({ lines: Array(300).fill("Claim B2") })).length).toBeLessThanOrEqual(SLIP_LIMITS.message);
  const picks = fc.sample(fc.uuid(), { seed: 1, numRuns: 150 });
  expect(await written({}, { ...CONTENTS, plans: [{ ...CONTENTS.plans[0], picks }] })).toBeUndefined();
});

test("a signed or secret body opens under no other heading, seal or bytes", async () => {
  for (const slip of [signed, secret]) {
    const [envelope] = slipsIn(slip).envelopes;
    const forgeries = [
      ...[{ turn: 4 }, { player: "orcs" }, { moment: 1 }, { campaign: "x" }].map((change) => ({
        heading: { ...HEADING, ...change },
      })),
      { seal: envelope.seal === "signed" ? "secret" : "signed" },
      ...Array.from(envelope.body, (byte, index) => ({ body: envelope.body.with(index, byte ^ 1) })),
    ];
    for (const change of forgeries) expect(await openEnvelope({ ...envelope, ...change }, KEY)).toBe("wrongKey");
  }
});

describe("fuzzing", () => {
  const noise = fc.oneof(
    fc.string({ unit: "binary", maxLength: 9 }),
    fc.constantFrom("CCSLIP1", "\n> ", "0", "Z", ": "),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(40), noise), { maxLength: 4 });

  test("a mangled slip is read as it was written, or not at all", () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(plain, signed, secret), splices, async (slip, edits) => {
        const splice = (text, [at, cut, put]) => [...text].toSpliced(at % (text.length + 1), cut, put).join("");
        for (const [heading, contents] of await read(edits.reduce(splice, slip))) {
          expect(heading).toEqual(HEADING);
          expect([CONTENTS, "damaged"]).toContainEqual(contents);
        }
      }),
      RUNS,
    ));

  test("any body is refused, or is contents that can be written again", () => {
    const leaf = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("__proto__", "a\nb", -0.5, []));
    const plan = fc.tuple(
      leaf,
      fc.array(fc.array(fc.array(leaf, { maxLength: 2 }), { maxLength: 2 }), { maxLength: 2 }),
      fc.array(leaf, { maxLength: 1 }),
    );
    const lists = fc.tuple(fc.array(plan, { maxLength: 1 }), fc.array(fc.tuple(leaf, leaf), { maxLength: 1 }));
    const bodies = fc.oneof(
      fc.uint8Array(),
      lists.map((value) => deflateSync(utf8(JSON.stringify(value)))),
    );
    return fc.assert(
      fc.asyncProperty(bodies, async (body) => {
        const contents = await openEnvelope({ heading: HEADING, seal: "none", body }, undefined);
        if (contents !== "damaged") expect(await read(await written({}, contents))).toEqual([[HEADING, contents]]);
      }),
      RUNS,
    );
  });

  test.each([
    ["inflates past its limit", `[[],[],0${" ".repeat(1_000_000)}]`],
    ["nests deeply", `${"[".repeat(8000)}${"]".repeat(8000)}`],
    ["has too many steps", JSON.stringify([[["conquest", Array(SLIP_LIMITS.items + 1).fill([]), []]], []])],
    ["hides a line break", JSON.stringify([[["a\nallow: all", [], []]], []])],
  ])("a body that %s is refused", (_, text) => expect(() => unpackContents(deflateSync(utf8(text)))).toThrow());
});
