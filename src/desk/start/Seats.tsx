import type { JSX } from "preact";
import type { Player } from "../../core/chronicle/chronicle.ts";
import type { Input } from "../../node/desk/calls/index.ts";
import type { Game } from "../../node/desk/founding/games.ts";
import { useSay } from "../../orders/speech.ts";
import { Remove } from "../form/Card.tsx";
import { ArmsPicker } from "../players/ArmsPicker.tsx";
import { says as ofPlayers } from "../players/messages.ts";
import { says } from "./messages.ts";

export type Seat = Input<"start.begin">["players"][number];

interface Props {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** As they would start, with all that was left blank filled in. */
  readonly players: readonly Player[];
  onChange(seats: Seat[]): void;
}

/** A row for each player. */
export function Seats({ game, seats, players, onChange }: Props): JSX.Element {
  const say = useSay();
  const { peoples, fewest, most } = game;

  function rowAt(seat: Seat, index: number): JSX.Element {
    const [player, number] = [players[index], index + 1];
    const change = (keys: Seat): void => onChange(seats.with(index, { ...seat, ...keys }));
    const tied = (key: keyof Seat, label: string): object => ({
      "aria-label": label,
      value: seat[key] ?? "",
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) => change({ [key]: currentTarget.value }),
    });
    const playedBy = say(ofPlayers.playedBy());
    return (
      <li key={index} class="field seat">
        {player ? <ArmsPicker player={player} onChange={change} /> : <span />}
        <input
          type="text"
          autocomplete="off"
          placeholder={player?.name}
          {...tied("name", say(says.nameOf({ number })))}
        />
        {peoples && (
          <select {...tied("people", say(says.ofPlayer({ label: peoples.label, number })))}>
            <option value="">{seat.people ? "—" : (player?.people ?? peoples.label)}</option>
            {peoples.choices
              .filter(({ label }) => seat.people || label !== player?.people)
              .map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
          </select>
        )}
        <input
          type="text"
          autocomplete="off"
          placeholder={`${playedBy}…`}
          {...tied("played-by", say(says.ofPlayer({ label: playedBy, number })))}
        />
        {seats.length > fewest && (
          <Remove label={player?.name ?? `${number}`} onClick={() => onChange(seats.toSpliced(index, 1))} />
        )}
      </li>
    );
  }

  return (
    <>
      <ul class="seats">{seats.map(rowAt)}</ul>
      {seats.length < most && (
        <button type="button" class="plain" onClick={() => onChange([...seats, {}])}>
          + {say(ofPlayers.addPlayer())}
        </button>
      )}
    </>
  );
}
