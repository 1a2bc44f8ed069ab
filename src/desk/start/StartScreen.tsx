import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { LANGUAGES } from "../../core/language/phrase.ts";
import { Chips } from "../../orders/Chips.tsx";
import { Speech, useSay } from "../../orders/speech.ts";
import { Answer } from "../controls/Answer.tsx";
import { RestoreButton } from "../publish/keeping/Restore.tsx";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Founding } from "./Founding.tsx";
import { Games } from "./Games.tsx";
import { says } from "./messages.ts";
import "./start.css";

const OWN_NAMES = { en: "English", fr: "Français" };

/** First the game, then its players and its map. */
export function StartScreen(): JSX.Element {
  const [{ route, href }, { language }, say] = [useDesk(), useContext(Speech), useSay()];
  const asked = useQuestion("start.games", { language });
  const game = asked.answer?.find(({ id }) => id === route.at.game);
  useEffect(() => scrollTo(0, 0), [route.at.game]);
  const languages = LANGUAGES.map((key) => ({
    key,
    text: OWN_NAMES[key],
    isPressed: key === language,
    press: () => location.replace(href("start", { ...route.at, language: key })),
  }));
  return (
    <div class="founding">
      <header>
        <div>
          {!route.at.game && <RestoreButton />}
          {game && (
            <a class="quiet" href={href("start", { language })}>
              ‹ {say(says.otherGame())}
            </a>
          )}
        </div>
        <div>
          <h2>{game?.name ?? (route.at.game && !asked.answer ? "…" : say(says.whichGame()))}</h2>
          <p class="preamble">{game?.pitch ?? say(says.nothingFinal())}</p>
        </div>
        <Chips label={says.language()} chips={languages} />
      </header>
      <Answer to={asked}>{(games) => (game ? <Founding key={game.id} game={game} /> : <Games games={games} />)}</Answer>
    </div>
  );
}
