import { expect, test } from "vitest";
import { REALMS, realms } from "../../testing/realms.ts";

const OPEN = `status: open
deadline: 2026-03-01
events: { orcs: spy }
battles: [{ attacker: elves, defender: orcs }]
`;

test("says who owes what, and where the site is", async () => {
  expect((await realms({ "turns/2.yaml": OPEN }).run("status")).stdout).toBe(`Realms: turn 2 is being played.
Deadline: 1 March 2026.
Awaited:
• Wood Elves: orders for the event.
• Red Fangs (Maud): orders for the gold to spend against Wood Elves.
• Wood Elves and Red Fangs (Maud): the result of the battle of Wood Elves against Red Fangs.
https://example.org/club/realms/
`);
});

test("shows no trace of a draft", async () => {
  const { stdout } = await realms().run("status");
  expect(stdout).toContain("turn 2 is next");
  expect((await realms({ "turns/2.yaml": `${OPEN}draft: true\nwrong: [` }).run("status")).stdout).toBe(stdout);
});

test("lets no name mention or link", async () => {
  const campaign = REALMS.replace("Red Fangs", '"@everyone [a](https://evil.example)"');
  const { stdout } = await realms({ "campaign.yaml": campaign }).run("status");
  expect(stdout).not.toMatch(/@everyone|\]\(|:\/\/evil|evil\.example/);
  expect(stdout.replaceAll("\u200b", "")).toContain("@everyone [a](https://evil.example)");
});

test("names the winner, in the campaign's language", async () => {
  const site = realms({ "campaign.yaml": `${REALMS}language: fr`, "turns/2.yaml": "end: { winners: orcs, why: Fin }" });
  expect((await site.run("status")).stdout).toMatch(/^Realms\s: la campagne est terminée\.\nRed Fangs/);
});

test("keeps what is awaited in secret for the GM who asks", async () => {
  const units = "{ Boss: { type: hero, points: 100 }, A: { type: core, points: 200 }, B: { type: core, points: 200 } }";
  const site = realms({
    "campaign.yaml": `rules: supply-lines
players:
  men: { capital: A1, crowns: 9, armies: { first: { reserve: 5, units: ${units} } } }
  orcs: { capital: B1, crowns: 9, armies: { horde: { reserve: 5, units: ${units} } } }
`,
    "map.yaml": "legend: { m: mountain }\ngrid: m m\n",
    "turns/1.md": "---\nstatus: open\nespionage: [{ army: first, target: horde, bid: 2, counter: 0 }]\n---\n",
  });
  const [plain, full] = [await site.run("status"), await site.run("status", "--secrets")];
  expect([plain.stderr, full.stderr]).toEqual([expect.stringContaining("status --secrets"), ""]);
  expect(plain.stdout).not.toMatch(/sp(y|ies)/i);
  expect(full.stdout).toMatch(/sp(y|ies)/i);
});
