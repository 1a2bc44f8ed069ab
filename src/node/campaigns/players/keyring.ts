import { randomBytes } from "node:crypto";
import { isKey } from "../../../core/chronicle/keys.ts";
import { slugOf } from "../../../core/engine/campaign.ts";
import type { Folder } from "../../../core/input/files/folder.ts";
import { error, type Position, type Problem, topOf, warning } from "../../../core/input/problem.ts";
import { Slot } from "../../../core/input/slot.ts";
import { parseYaml } from "../../../core/input/yaml/parse.ts";
import { fold } from "../../../core/language/fold.ts";
import type { Language, Phrase } from "../../../core/language/phrase.ts";
import { say } from "../../../core/language/say.ts";
import { hashOf } from "../../build/memory/digest.ts";
import { replaceFile } from "../../files/replace.ts";
import { ignoreInGit, KEY_RULES } from "../../git/git-ignore.ts";
import { says } from "../messages/keys.ts";

const KEYS = "keys";
/** Who was given a key. It is no secret, so it is still there in a clone that lacks the keys. */
const MADE = "keys-made";

interface Line {
  readonly player: string;
  readonly value: string;
  readonly position: Position;
}

/** By the folded id, as ids match everywhere. */
type Lines = Map<string, Line>;

type Pair = readonly [player: string, value: string];

const checksumOf = (key = ""): string => hashOf(`checksum ${key}`).slice(0, 12);

function linesOf(folder: Folder, stem: string): Lines {
  const file = folder.findYaml(stem);
  const slots = file ? Slot.root(parseYaml(folder.read(file))).entries() : [];
  return new Map(
    slots.map((position) => [
      fold(`${position.key}`),
      { player: `${position.key}`, value: position.text ?? "", position },
    ]),
  );
}

/** A campaign's keys.yaml, held against the record of the keys that were made. */
export class Keyring {
  readonly path: string;
  readonly #folder: Folder;
  readonly #keys: Lines;
  readonly #made: Lines;
  /** The two files as they were read. */
  readonly #before: { readonly keys: Lines; readonly made: Lines };

  constructor(folder: Folder) {
    this.path = folder.pathOf(folder.findYaml(KEYS) ?? `${KEYS}.yaml`);
    this.#folder = folder;
    this.#keys = linesOf(folder, KEYS);
    this.#made = linesOf(folder, MADE);
    this.#before = { keys: new Map(this.#keys), made: new Map(this.#made) };
  }

  get isEmpty(): boolean {
    return this.#keys.size === 0;
  }

  keyOf(player: string): string | undefined {
    return this.#keys.get(fold(player))?.value;
  }

  /** Whatever would cut a player off from their dispatches, or open them to another. */
  errors(): Problem[] {
    const name = slugOf(this.#folder.name);
    const lines = [...this.#keys.values()];
    const unsound = lines.filter(
      (line) => !isKey(line.value) || lines.find(({ value }) => value === line.value) !== line,
    );
    if (unsound.length > 0)
      return unsound.map(({ player, position }) => error(position, says.unsound({ player, name })));
    const players = [...this.#made.values()]
      .filter(({ player, value }) => !value.split(" ").includes(checksumOf(this.keyOf(player))))
      .map(({ player }) => player);
    const flag = players.length === 1 ? `--replace ${players[0]}` : "--replace-all";
    return players.length > 0 ? [error(topOf(this.path), says.lost({ players, name, flag }))] : [];
  }

  /** Its errors, and a warning: once keys are in use, a player who joins needs one too. */
  problems(all: readonly string[]): Problem[] {
    const players = this.#keys.size > 0 ? all.filter((player) => !this.keyOf(player)) : [];
    const message = says.keyless({ players, name: slugOf(this.#folder.name) });
    return [...this.errors(), ...(players.length > 0 ? [warning(topOf(this.path), message)] : [])];
  }

  forget(player?: string): void {
    for (const lines of [this.#keys, this.#made]) {
      if (player === undefined) lines.clear();
      else lines.delete(fold(player));
    }
  }

  make(player: string): void {
    this.#keys.set(fold(player), { player, value: randomBytes(32).toString("base64url"), position: topOf(this.path) });
  }

  /** A record that holds for the keys both as they were and as they now are. */
  #interimRecord(): Pair[] {
    const { keys, made } = this.#before;
    return Array.from(new Map([...made, ...this.#keys]), ([id, { player }]) => {
      const was = made.get(id)?.value ?? checksumOf(keys.get(id)?.value);
      return [player, [...new Set([...was.split(" "), checksumOf(this.keyOf(player))])].join(" ")];
    });
  }

  /** In an order that can stop anywhere: at no moment could git take the keys, or the two files disagree. */
  save(language: Language): void {
    const write = (stem: string, heading: Phrase, pairs: readonly Pair[], mode?: number): void => {
      const lines = pairs.map(([player, value]) => `${JSON.stringify(player)}: "${value}"`);
      const path = this.#folder.pathOf(this.#folder.findYaml(stem) ?? `${stem}.yaml`);
      replaceFile(path, `${[say(heading, { language }), ...lines].join("\n")}\n`, mode);
    };
    const keys = Array.from(this.#keys.values(), ({ player, value }): Pair => [player, value]);
    const checksums = keys.map(([player, key]): Pair => [player, checksumOf(key)]);
    ignoreInGit(this.#folder.path, KEY_RULES);
    write(MADE, says.madeHeading(), this.#interimRecord());
    write(KEYS, says.keysHeading(), keys, 0o600);
    write(MADE, says.madeHeading(), checksums);
  }
}
