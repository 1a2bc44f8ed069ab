import { expect, test } from "vitest";
import { withoutTyping } from "./plain-words.ts";

test.each([
  ["en", "C3 is too far. Change the order or, to keep it, add `allow:` and the reason.", "C3 is too far."],
  ["en", "`E2` is no special hex. Choose another.", "“E2” is no special hex. Choose another."],
  ["en", "A total will not do. Write each face, in brackets.", "A total will not do. Write each face."],
  ["en", "It differs. `chronicle explain` shows why.", "It differs."],
  ["fr", "Il manque 2D6. Écrivez `note: Oui. Non` ; ou laissez faire `chronicle roll`.", "Il manque 2D6."],
  ["fr", "`relance` est ignoré.", "«\u00a0relance\u00a0» est ignoré."],
])("%s: %s", (language, message, plain) => expect(withoutTyping(message, language)).toBe(plain));
