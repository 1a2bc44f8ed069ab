import { expect, test } from "vitest";
import { FORGES, repositoryAt } from "./forges.ts";

test.each([
  "https://github.com/Thursday/chronicle",
  " github.com/Thursday/chronicle/ ",
  "https://github.com/Thursday/chronicle.git",
  "https://github.com/Thursday/chronicle/settings/pages?x=1",
  "git@github.com:Thursday/chronicle.git",
])("a repository is known from %s", (typed) => {
  expect(repositoryAt(FORGES.github, typed)).toMatchObject({
    remote: "https://github.com/Thursday/chronicle.git",
    url: "https://thursday.github.io/chronicle/",
  });
});

test("an account's own site has no folder, and another host's address is none", () => {
  expect(repositoryAt(FORGES.github, "github.com/Club/club.github.io")?.url).toBe("https://club.github.io/");
  expect(repositoryAt(FORGES.codeberg, "codeberg.org/club/pages")?.url).toBe("https://club.codeberg.page/");
  expect(repositoryAt(FORGES.codeberg, "github.com/club/pages")).toBeUndefined();
  expect(repositoryAt(FORGES.github, "github.com/club")).toBeUndefined();
});
