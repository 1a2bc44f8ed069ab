import { areAlike, keysOf, under, withKey } from "../../edit/differences.ts";
import { isMapping } from "../../edit/yaml-text.ts";
import type { Plain } from "../../input/yaml/node.ts";
import { Refusal } from "../../language/refusal.ts";
import { says } from "../messages/layers.ts";
import { type Form, formAt } from "./form.ts";

/** House rules lie in layers: the defaults, campaign.yaml, then each turn that changes them. */

type Layer = Plain | undefined;

const NONE = "none";

const mapped = (keys: readonly string[], at: (key: string) => Layer): Record<string, Plain> =>
  keys.reduce((all, key) => withKey(all, key, at(key)), {});

/** Mappings merge; anything else replaces what was there. */
export function laid(below: Layer, above: Layer): Layer {
  if (!isMapping(below) || !isMapping(above)) return above ?? below;
  return mapped(keysOf(below, above), (key) => laid(under(below, key), under(above, key)));
}

const takesNone = (form: Form | undefined): boolean =>
  form?.kind === "either" && form.words.some(({ value }) => value === NONE);

/** Without the entries that a turn has taken away. */
export function inForce(rules: Layer, form: Form | undefined): Layer {
  if (!isMapping(rules)) return rules;
  const isGone = (key: string): boolean => form?.kind === "keyed" && takesNone(form.value) && rules[key] === NONE;
  return mapped(keysOf(rules), (key) => (isGone(key) ? undefined : inForce(rules[key], formAt(form, [key]))));
}

/** The rules in force, and those that the GM wants. */
interface Amendment {
  readonly before: Layer;
  readonly after: Layer;
}

const within = ({ before, after }: Amendment, key: string): Amendment => ({
  before: under(before, key),
  after: under(after, key),
});

/** A layer that makes an amendment over what lies below it. It says no more than it must, and keeps all else that it said. */
export function amended(own: Layer, below: Layer, amendment: Amendment, form: Form | undefined, name = ""): Layer {
  const { before, after } = amendment;
  if (areAlike(before, after)) return own;
  if (after === undefined && below !== undefined) {
    if (takesNone(form)) return NONE;
    throw new Refusal(says.onlyFromTheStart({ name }));
  }
  if (!isMapping(after) || !isMapping(below)) return areAlike(after, below) ? undefined : after;
  const layer = mapped(keysOf(own, after, before), (key) => {
    const called = form?.kind === "mapping" ? form.keys.find((one) => one.key === key)?.label : undefined;
    return amended(under(own, key), under(below, key), within(amendment, key), formAt(form, [key]), called ?? key);
  });
  return keysOf(layer).length > 0 ? layer : undefined;
}

/** A later layer, less what would undo an amendment that is made below it. */
export function yielding(own: Layer, amendment: Amendment): Layer {
  if (areAlike(amendment.before, amendment.after)) return own;
  if (!isMapping(own) || !isMapping(amendment.after) || !isMapping(amendment.before)) return undefined;
  const layer = mapped(keysOf(own), (key) => yielding(under(own, key), within(amendment, key)));
  return keysOf(layer).length > 0 ? layer : undefined;
}
