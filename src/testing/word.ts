import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org";
const SPACES = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"
  xmlns:wp="${OFFICE}/drawingml/2006/wordprocessingDrawing" xmlns:a="${OFFICE}/drawingml/2006/main"
  xmlns:pic="${OFFICE}/drawingml/2006/picture"`;

export const wordRun = (text: string, properties = ""): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const wordParagraph = (runs: string, properties = ""): string =>
  `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

export const wordPicture = (
  crop = "",
  properties = "",
): string => `<w:r><w:rPr>${properties}</w:rPr><w:drawing><wp:inline>
  <wp:docPr id="1" name="hush" descr="hush"/><a:graphic><a:graphicData><pic:pic><pic:blipFill>
  <a:blip r:embed="photo"/><a:srcRect ${crop}/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

/** A Word file with this body. `parts` are its `styles`, `comments`, `footnotes` or `numbering`. */
export function wordFile(body: string, parts: Record<string, string> = {}, photo = new Uint8Array()): Uint8Array {
  const xml = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(([name, inside]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} ${SPACES}>${inside}</w:${name}>`),
  ]);
  return zipSync({
    ...Object.fromEntries(xml),
    "word/media/image1.jpeg": photo,
    "word/_rels/document.xml.rels": strToU8(`<Relationships xmlns="${OFFICE}/package/2006/relationships">
      <Relationship Id="photo" Type="${OFFICE}/officeDocument/2006/relationships/image" Target="media/image1.jpeg"/>
    </Relationships>`),
  });
}
