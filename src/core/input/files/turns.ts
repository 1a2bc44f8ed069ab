import { disk } from "../../language/messages/disk.ts";
import type { Phrase } from "../../language/phrase.ts";
import { LIMITS } from "../limits.ts";
import { says } from "../messages/files.ts";
import { error, type Position, type Problem } from "../problem.ts";
import { isMarkedAsCopy, stemOf, wordsOf } from "./copies.ts";
import type { Folder } from "./folder.ts";
import { isPicture, isStory, isYaml, partsOf } from "./names.ts";

export interface TurnFile {
  readonly number: number;
  /** From the campaign's folder. */
  readonly file: string;
  /** A gap before it. It is left for the replay to report, since a draft takes its errors with it. */
  readonly fault: Problem | undefined;
}

interface Numbered {
  readonly name: string;
  readonly number: number;
}

/** Of "3.md" and "3 - Copy.md", the copy comes second, and so is the repeat. */
function inTurnOrder(a: Numbered, b: Numbered): number {
  if (a.number !== b.number) return a.number - b.number;
  const [first, second] = [partsOf(a.name).name, partsOf(b.name).name];
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})s?$`);

/** What clubs call a turn, in English and French, with the small words that go with it. */
const TURN_WORD = anyOf(`
  t turn tour r round ronde manche ch chap chapter chapitre ep episode part partie act acte session seance phase
  game jeu campaign campagne day jour journee week semaine month mois year an annee season saison
  spring summer autumn winter printemps ete automne hiver the le la l de n no nr numero number`);
/** What the GM calls a file that is for nobody else. */
const ASIDE_WORD = anyOf(`
  note idea idee todo prep preparation draft brouillon wip gm mj private prive privee template modele
  copy copie backup bak sauvegarde old ancien ancienne`);
const LINK_WORD = anyOf("my me for pour du de le the turn tour later plus tard next prochain \\d+");
/** What no title holds, opens with or ends with: "Three bad ideas" is a title, and "ideas for the siege" is not. */
const ASIDES = [
  /\b(?:todo|wip|brouillon|template|backup|spoilers?|do-not-publish|(?:ne-)?pas-publier)\b/,
  /\b(?:(?:gm|dm|mj)-(?:only|seul)|(?:gm|dm)-(?:s-)?notes?|notes?-(?:du-)?mj)\b/,
  /^(?:ideas?|idees?|prep|to-do|a-faire|outline|notes?-(?:for|pour|to-self|perso))\b/,
  /(?:\bdraft|\bprep|^\w+-(?:ideas|idees))(?:-v?\d+)?$/,
];

const wordsBefore = (name: string): string[] => wordsOf(name.replace(/\d.*/s, ""));

/** Before its number, a turn has a word for "turn", or whatever the first turn has. After it comes a title. */
function isNamedAsTurn(name: string, first: string): boolean {
  if (/^\d+\.\w+$/.test(name)) return true;
  const before = wordsBefore(name);
  const isHabit = `${before}` === `${wordsBefore(first)}` && !before.some((word) => ASIDE_WORD.test(word));
  const title = wordsOf(stemOf(name).replace(/^\D*\d+/, ""));
  const telling = title.filter((word) => !LINK_WORD.test(word));
  const isAside =
    ASIDES.some((aside) => aside.test(title.join("-"))) ||
    (telling.length > 0 && telling.every((word) => ASIDE_WORD.test(word)));
  return !isAside && (isHabit || before.every((word) => TURN_WORD.test(word)));
}

/** Why a file may not be the turn that its number says. Unlike a gap, this is an error even in a draft. */
function doubtOf({ name, number }: Numbered, first: string, rival: Numbered | undefined): Phrase | undefined {
  if (number === 0) return says.turnZero();
  if (rival) return says.turnTwice({ number, file: rival.name });
  if (isMarkedAsCopy(name)) return says.copy({ folder: "turns" });
  return isNamedAsTurn(name, first) ? undefined : says.maybeNoTurn({ number, ending: partsOf(name).ext });
}

/** The files of `turns/` in order, short of the first that is in doubt. Pictures and folders may lie among them. */
export function listTurns(folder: Folder, problems: Problem[]): TurnFile[] {
  const turns = folder.find("turns") ?? "turns";
  const top = (name: string): Position => folder.topOf(name ? `${turns}/${name}` : turns);
  if (folder.find(turns) && !folder.isFolder(turns)) problems.push(error(top(""), disk.notAFolder()));
  const numbered = folder.list(turns).flatMap((name) => {
    const digits = /\d+/.exec(name)?.[0];
    if (digits && (isYaml(name) || isStory(name))) return [{ name, number: Number(digits) }];
    if (!isPicture(name) && !folder.isFolder(`${turns}/${name}`)) problems.push(error(top(name), says.notATurn()));
    return [];
  });
  numbered.sort(inTurnOrder);
  if (numbered.length > LIMITS.turns) {
    problems.push(error(top(numbered.at(-1)?.name ?? ""), says.tooManyTurns({ most: LIMITS.turns })));
    return [];
  }
  const first = numbered.find(({ number }) => number > 0)?.name ?? "";
  const sure = new Map<number, Numbered>();
  let firstInDoubt = Number.POSITIVE_INFINITY;
  for (const turn of numbered) {
    const doubt = doubtOf(turn, first, sure.get(turn.number));
    if (doubt) {
      problems.push(error(top(turn.name), doubt));
      firstInDoubt = Math.min(firstInDoubt, turn.number);
    } else sure.set(turn.number, turn);
  }
  return [...sure.values()]
    .filter(({ number }) => number < firstInDoubt)
    .map(({ name, number }, index, all) => {
      const missing = (all[index - 1]?.number ?? 0) + 1;
      const fault = number === missing ? undefined : error(top(name), says.turnGap({ number, missing }));
      return { number, file: `${turns}/${name}`, fault };
    });
}
