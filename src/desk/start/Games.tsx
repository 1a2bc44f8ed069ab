import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { groupedBy } from "../../core/basics/collections.ts";
import type { Game } from "../../node/desk/founding/games.ts";
import { Speech, useSay } from "../../orders/speech.ts";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";
import { Picture } from "./Picture.tsx";

function Cover({ game, seed }: { readonly game: Game; readonly seed: number }): JSX.Element {
  const [{ href }, { language }] = [useDesk(), useContext(Speech)];
  const players = Array.from({ length: game.fewest + 1 }, () => ({}));
  const { answer } = useQuestion("start.preview", { game: game.id, language, players, size: "small", seed });
  return (
    <a class="game-cover" href={href("start", { game: game.id, language })}>
      <Picture preview={answer} />
      <b>{game.name}</b>
      <span>{game.pitch}</span>
    </a>
  );
}

/** Every game that can be started, each with a map of its kind. */
export function Games({ games }: { readonly games: readonly Game[] }): JSX.Element {
  const say = useSay();
  return (
    <>
      {Array.from(
        groupedBy(games, ({ family }) => family ?? say(says.games())),
        ([family, kin]) => (
          <section key={family}>
            <h3 class="rubric">{family}</h3>
            <ul class="game-covers">
              {kin.map((game) => (
                <li key={game.id}>
                  <Cover game={game} seed={games.indexOf(game) + 1} />
                </li>
              ))}
            </ul>
          </section>
        ),
      )}
    </>
  );
}
