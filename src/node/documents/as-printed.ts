import { DOMParser, XMLSerializer } from "@xmldom/xmldom";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** Mammoth would show hidden text, and the whole of a cropped picture. Here a Word file loses what it would not print. */

const MOST_BYTES = 300e6;
const MOST_XML_BYTES = 20e6;
const SIDES = ["l", "t", "r", "b"];

const all = (top: Document | Element, name: string): Element[] => Array.from(top.getElementsByTagNameNS("*", name));
const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  Array.from(parent?.childNodes ?? []).find((node): node is Element => (node as Element).localName === name);
const settingOf = (element: Element | undefined, name = "val"): string | undefined =>
  Array.from(element?.attributes ?? []).find(({ localName }) => localName === name)?.value;

function* ancestorsOf(node: Node): Generator<Element> {
  for (let above = node.parentNode; above; above = above.parentNode) yield above as Element;
}

/** What a run's or a style's own properties say, if anything. */
function hides(holder: Element | undefined): boolean | undefined {
  const vanish = childOf(childOf(holder, "rPr"), "vanish");
  return vanish && !/^(?:0|false|off)$/.test(settingOf(vanish) ?? "");
}

function hiddenStylesOf(parts: readonly Document[]): Set<string | undefined> {
  const styles = new Map(
    parts.flatMap((part) => all(part, "style")).map((style) => [settingOf(style, "styleId"), style]),
  );
  const isHidden = (id: string | undefined, depth: number): boolean => {
    const style = styles.get(id);
    return (
      style !== undefined &&
      depth < styles.size &&
      (hides(style) ?? isHidden(settingOf(childOf(style, "basedOn")), depth + 1))
    );
  };
  return new Set([...styles.keys()].filter((id) => id && isHidden(id, 0)));
}

function isUnseen(run: Element, hiddenStyles: ReadonlySet<string | undefined>): boolean {
  const holders = [run, ...ancestorsOf(run)];
  const styles = holders.map((holder) =>
    settingOf(childOf(childOf(holder, `${holder.localName}Pr`), `${holder.localName}Style`)),
  );
  const isDeleted = holders.some(
    (holder) => /^(?:del|moveFrom)$/.test(holder.localName) || childOf(childOf(holder, "tcPr"), "cellDel"),
  );
  return isDeleted || (hides(run) ?? styles.some((style) => hiddenStyles.has(style)));
}

/** A picture's description is unseen too. In its place goes how much is cropped from each side, in parts of 100,000. */
function noteCropping(drawing: Element): void {
  const [[properties], [crop]] = [all(drawing, "docPr"), all(drawing, "srcRect")];
  if (/^(?:1|true)$/.test(settingOf(properties, "hidden") ?? "")) drawing.parentNode?.removeChild(drawing);
  properties?.setAttribute(
    "descr",
    `crop ${SIDES.map((side) => Math.max(Number(settingOf(crop, side)) || 0, 0)).join(" ")}`,
  );
}

export function asPrinted(docx: Uint8Array): Buffer {
  let size = 0;
  const isXml = (name: string): boolean => /\.xml$/i.test(name);
  const files = unzipSync(docx, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > MOST_BYTES || (isXml(name) && originalSize > MOST_XML_BYTES)) throw new RangeError(name);
      return true;
    },
  });
  const fail = (message: string): never => {
    throw new SyntaxError(message);
  };
  const parser = new DOMParser({ errorHandler: { warning() {}, error: fail, fatalError: fail } });
  const parts = Object.entries(files)
    .filter(([name]) => isXml(name) && !/^(?:customXml|docProps)\/|\/theme\//.test(name))
    .map(([name, bytes]) => ({ name, part: parser.parseFromString(strFromU8(bytes), "text/xml") }));
  const hiddenStyles = hiddenStylesOf(parts.map(({ part }) => part));
  for (const { name, part } of parts) {
    for (const run of all(part, "r")) if (isUnseen(run, hiddenStyles)) run.parentNode?.removeChild(run);
    all(part, "drawing").forEach(noteCropping);
    files[name] = strToU8(new XMLSerializer().serializeToString(part));
  }
  return Buffer.from(zipSync(files, { level: 0 }));
}
