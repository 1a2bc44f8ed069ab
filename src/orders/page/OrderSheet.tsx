import type { JSX } from "preact";
import type { PlayerId } from "../../core/engine/world.ts";
import { GM } from "../../core/slip/slip.ts";
import type { OrdersSetup } from "../../site/plan/orders.ts";
import { forgetKey } from "../../site/scripts/key.ts";
import { chooseRealm } from "../../site/scripts/realm.ts";
import { ComposerPanel } from "../ComposerPanel.tsx";
import { Speech, useSay } from "../speech.ts";
import { useDrafting } from "./drafts.ts";
import type { Loaded } from "./loading.ts";
import { says } from "./messages.ts";
import { AS_GM, Emblem } from "./Realms.tsx";
import { SlipCard } from "./SlipCard.tsx";

interface Props {
  readonly setup: OrdersSetup;
  readonly loaded: Loaded;
  readonly player: PlayerId;
}

/** One player's page, or the GM's. */
export function OrderSheet({ setup, loaded, player }: Props): JSX.Element {
  const { chart, campaign } = setup;
  const { holder } = loaded;
  const say = useSay();
  const drafting = useDrafting(loaded, player);
  const { composer, fate } = drafting;
  const realm = chart.players.find(({ id }) => id === player);
  const who = realm?.name ?? say(says.gm());

  function forget(): void {
    const wouldLose = composer.slip.lines.length > 0 && (fate === "unsent" || fate === "changed");
    if (!wouldLose || confirm(say(says.forgetUnsent()))) forgetKey();
  }

  return (
    <Speech.Provider value={composer.voice}>
      <header class="addressee">
        {realm && <Emblem player={realm} root={chart.root} />}
        <div>
          <h2>{who}</h2>
          <p class="aside">{player !== GM && say(says.how())}</p>
        </div>
        {!holder && (
          <button type="button" class="plain" onClick={() => (realm ? chooseRealm(undefined) : location.assign("./"))}>
            {say(says.change())}
          </button>
        )}
      </header>
      {realm && setup.hasPost && !holder && (
        <p class="caution">{say(setup.isAlsoSealed ? says.blind() : says.unsigned())}</p>
      )}
      <ComposerPanel
        composer={composer}
        player={player}
        chart={chart}
        finish={says.finish()}
        onChange={drafting.change}
      >
        <SlipCard drafting={drafting} sender={{ campaign, player, key: holder?.key }} />
        <p class="asides">
          <a href="../rules/">{say(says.rules())}</a>
          {realm && <a href={AS_GM}>{say(says.asGm())}</a>}
          <button type="button" class="plain" onClick={forget}>
            {say(says.forget())}
          </button>
        </p>
      </ComposerPanel>
    </Speech.Provider>
  );
}
