import { says } from "../../node/campaigns/messages/publishing.ts";
import type { BuildListener } from "../../node/campaigns/publishing/building.ts";
import { says as ofPublic } from "../../node/public/messages.ts";
import { says as diff } from "../messages/diff.ts";
import type { Terminal } from "../terminal.ts";
import { reportProblems } from "./problems.ts";

export const reportingTo = (terminal: Terminal): BuildListener => ({
  warned: (warnings) => reportProblems(terminal, warnings),
  built({ built: { written, removed, site }, out, pages, rewritten, leftOut }) {
    terminal.print(says.built({ folder: terminal.path(out), pages, written, removed }));
    for (const campaign of rewritten) terminal.print(diff.rewritten(campaign));
    if (leftOut.length > 0) terminal.note(ofPublic.leftOut({ names: leftOut.join(", ") }));
    if (!site.settings.url) terminal.note(says.noUrl());
  },
});
