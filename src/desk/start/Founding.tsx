import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Game } from "../../node/desk/founding/games.ts";
import { Chips } from "../../orders/Chips.tsx";
import { Speech, useSay } from "../../orders/speech.ts";
import { TargetMap } from "../../orders/TargetMap.tsx";
import { Failed } from "../controls/Answer.tsx";
import { TextField } from "../controls/Field.tsx";
import { Part, Spread } from "../controls/Spread.tsx";
import { useLatest, useSettled } from "../controls/settled.ts";
import { dressed } from "../players/ArmsPicker.tsx";
import { useActions, useQuestion } from "../shell/calls.ts";
import { openingOf } from "../shell/route.ts";
import { useUnsaved } from "../shell/unsaved.ts";
import { says } from "./messages.ts";
import { Picture } from "./Picture.tsx";
import { type Seat, Seats } from "./Seats.tsx";

const SIZES = ["small", "medium", "large"] as const;

interface Draft {
  readonly title: string;
  readonly seats: readonly Seat[];
  readonly size: (typeof SIZES)[number];
  /** Of each map that has been rolled, the one in sight last. */
  readonly seeds: readonly number[];
}

/** Whoever guesses it can draw the land that is under fog. */
const newSeed = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 1e9;

/** The same players, as far as another game can seat them. */
function seatsFor({ fewest, most, peoples }: Game, seats: readonly Seat[]): Seat[] {
  return Array.from({ length: Math.max(fewest, Math.min(most, seats.length)) }, (_, index) => ({
    ...seats[index],
    people: peoples?.choices.find(({ value }) => value === seats[index]?.people)?.value,
  }));
}

/** The title, the players and the map of a campaign that is about to start. */
export function Founding({ game }: { readonly game: Game }): JSX.Element {
  const [say, { language }, { act, isBusy }] = [useSay(), useContext(Speech), useActions()];
  const unsaved = useUnsaved("start");
  const [fresh] = useState((): Draft => ({ title: "", seats: [{}, {}, {}, {}], size: "medium", seeds: [newSeed()] }));
  const draft: Draft = unsaved.text ? JSON.parse(unsaved.text) : fresh;
  const change = (keys: Partial<Draft>): void => unsaved.set(JSON.stringify({ ...draft, ...keys }));
  const [isUnveiled, setUnveiled] = useState(false);

  const { title, size, seeds } = draft;
  const seats = seatsFor(game, draft.seats);
  const choices = { game: game.id, language, title, players: seats, size, seed: seeds.at(-1) };
  // Only what is typed waits for a pause.
  const names: (string | undefined)[] = JSON.parse(useSettled(JSON.stringify(seats.map(({ name }) => name ?? ""))));
  const settled = seats.map((seat, index) => ({ ...seat, name: names[index], "played-by": "" }));
  const asked = useQuestion("start.preview", { ...choices, title: "", players: settled, isUnveiled });
  // Two players of one name are a fault on the way to a longer name, and must not take the map away.
  const preview = useLatest(asked.answer);
  const chart = useMemo(
    () =>
      preview && {
        ...preview,
        players: preview.players.map((player, index) => dressed(player, seats[index] ?? {})),
        teams: preview.board.teams,
        root: "./",
      },
    [preview, unsaved.text],
  );

  async function begin(): Promise<void> {
    const done = await act("start.begin", choices);
    if (!done) return;
    location.replace(openingOf(done.answer));
    unsaved.forget();
  }

  const sheet = (
    <>
      <TextField
        label={say(says.title())}
        value={title}
        placeholder={preview?.title}
        onInput={(typed) => change({ title: typed })}
      />
      <Part title={say(says.players({ count: seats.length }))}>
        <p class="aside">{say(says.invented())}</p>
        <Seats game={game} seats={seats} players={chart?.players ?? []} onChange={(next) => change({ seats: next })} />
      </Part>
      {preview?.hasFog && (
        <label class="field tick">
          <input type="checkbox" checked={isUnveiled} onChange={() => setUnveiled(!isUnveiled)} />
          {say(says.unveil())}
        </label>
      )}
      <Failed failure={asked.failure} />
      <div class="buttons is-pinned">
        <button type="button" class="button primary" disabled={isBusy} onClick={begin}>
          {say(says.begin())}
        </button>
      </div>
    </>
  );
  const hasMap = Boolean(preview?.board.tiles.length);
  return (
    <Spread left={sheet}>
      <div class="stack" aria-busy={!asked.isFresh}>
        <div class="buttons rolling">
          <button type="button" class="button" onClick={() => change({ seeds: [...seeds, newSeed()] })}>
            {say(game.isRolled ? says.roll() : says.rollNames())}
          </button>
          <button
            type="button"
            class="tool"
            disabled={seeds.length < 2}
            onClick={() => change({ seeds: seeds.slice(0, -1) })}
          >
            {say(says.rollBack())}
          </button>
          {game.isRolled && (
            <Chips
              label={says.size()}
              chips={SIZES.map((key) => ({
                key,
                text: says[key](),
                isPressed: key === size,
                press: () => change({ size: key }),
              }))}
            />
          )}
        </div>
        {preview && chart && hasMap && <TargetMap board={preview.board} chart={chart} />}
        {preview && chart && !hasMap && (
          <>
            <Picture preview={{ ...preview, players: chart.players }} />
            <p class="preamble">{say(says.noMap())}</p>
          </>
        )}
      </div>
    </Spread>
  );
}
