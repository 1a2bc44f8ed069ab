import type { StoryNode } from "../../chronicle/story.ts";
import { element } from "../../input/story/nodes.ts";
import { label, type Voice } from "../../language/say.ts";
import type { Clause, RuleSection } from "../system.ts";

/** A club's rules as a story. It is built and never parsed, so that the club's words stay text. */
export function ownRulesOf(sections: readonly RuleSection[], voice: Voice): StoryNode[] {
  const itemOf = ({ name, text, clauses = [] }: Clause): StoryNode =>
    element("li", [
      ...(name === undefined ? [] : [element("strong", [`${label(name, voice)}.`]), " "]),
      text.map((sentence) => label(sentence, voice)).join(" "),
      ...(clauses.length > 0 ? [element("ul", clauses.map(itemOf))] : []),
    ]);
  return sections
    .filter(({ clauses }) => clauses.length > 0)
    .flatMap(({ title, clauses }) => [element("h2", [label(title, voice)]), element("ul", clauses.map(itemOf))]);
}
