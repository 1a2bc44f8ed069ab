import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GM } from "../../core/slip/slip.ts";
import { DISPATCH } from "../../site/messages/campaign.ts";
import { ORDERS } from "../../site/messages/orders.ts";
import type { OrdersSetup } from "../../site/plan/orders.ts";
import { followKey, forgetKey, heldKey } from "../../site/scripts/key.ts";
import { ofCampaign, recall } from "../../site/scripts/memory.ts";
import { chooseRealm } from "../../site/scripts/realm.ts";
import { useSay } from "../speech.ts";
import { isOutdated, type Loaded, load, type Trouble } from "./loading.ts";
import { says } from "./messages.ts";
import { OrderSheet } from "./OrderSheet.tsx";
import { AS_GM, Realms } from "./Realms.tsx";

const isGm = new URLSearchParams(location.search).has(AS_GM.slice(1));

const chosenRealm = (): string | undefined => recall(ofCampaign("realm"));

/** Follows the device's key and the site's newest turn, for as long as the page lives. */
function useLoaded(setup: OrdersSetup): Loaded | Trouble | undefined {
  const [state, setState] = useState<Loaded | Trouble>();
  useEffect(() => {
    // Counted, so that a slow attempt cannot overtake a later one.
    let attempts = 0;
    function close(trouble?: Trouble): void {
      attempts++;
      setState(trouble);
    }
    async function refresh(): Promise<void> {
      const attempt = ++attempts;
      const [result, isOld] = await Promise.all([
        load(setup, setup.hasPost && !isGm ? heldKey() : undefined),
        isOutdated(setup),
      ]);
      if (attempt !== attempts) return;
      if (isOld) return location.reload();
      if (typeof result === "object" && result.holder) chooseRealm(result.holder.player);
      // A lost connection takes nothing away from a player who is composing.
      const isNoNews = (now: Loaded): boolean =>
        typeof result === "object" ? result.text === now.text : result === "unreachable";
      setState((now) => (typeof now === "object" && isNoNews(now) ? now : result));
    }
    function reopen(): void {
      close();
      refresh();
    }
    // Back shows a page as it was left, before any script can ask whose turn it is on this device.
    addEventListener("pagehide", () => close());
    followKey({ changed: reopen, returned: reopen, broken: () => close("refused") });
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
  }, []);
  return state;
}

function Troubled({ trouble }: { readonly trouble: Trouble | undefined }): JSX.Element {
  const say = useSay();
  const text = trouble === "unreachable" ? says.unreachable() : trouble ? DISPATCH[trouble]() : ORDERS.opening();
  const isPassing = trouble === "unreachable";
  return (
    <div class="envelope" role="status">
      <p>{say(text)}</p>
      {trouble && (
        <div class="actions">
          <button type="button" class="button" onClick={isPassing ? () => location.reload() : forgetKey}>
            {say(isPassing ? says.retry() : DISPATCH.forget())}
          </button>
        </div>
      )}
    </div>
  );
}

export function OrdersPage({ setup }: { readonly setup: OrdersSetup }): JSX.Element {
  const loaded = useLoaded(setup);
  const [realm, setRealm] = useState(chosenRealm);
  useEffect(() => {
    const follow = (): void => setRealm(chosenRealm());
    document.addEventListener("chronicle:realm", follow);
    addEventListener("storage", follow);
  }, []);
  if (typeof loaded !== "object") return <Troubled trouble={loaded} />;

  const { players, root } = setup.chart;
  const playing = players.filter(({ id }) => loaded.situation.world.players.includes(id));
  const player = isGm ? GM : (loaded.holder?.player ?? playing.find(({ id }) => id === realm)?.id);
  if (player === undefined) return <Realms players={playing} root={root} />;
  return <OrderSheet key={player + loaded.text} setup={setup} loaded={loaded} player={player} />;
}
