import type { JSX } from "preact";
import type { Role } from "../../node/desk/secrets.ts";
import { useSay } from "../../orders/speech.ts";
import { Menu } from "../controls/Menu.tsx";
import { useActions } from "./calls.ts";
import { useDesk } from "./context.ts";
import { says } from "./messages.ts";

/** Whether the GM also plays, and so is kept from the others' secrets. */
export function SecretsSwitch(): JSX.Element {
  const { campaign, peek } = useDesk();
  const { act } = useActions();
  const say = useSay();
  const players = campaign?.overview?.players ?? [];
  const roles: [Role, string][] = [
    ["referee", say(says.referee())],
    ...players.map(({ id }): [Role, string] => [{ plays: id }, say(says.plays({ player: id }))]),
  ];
  const current = JSON.stringify(campaign?.role ?? (campaign?.seesAll ? "referee" : undefined));
  return (
    <Menu label={say(campaign?.seesAll ? says.secretsShown() : says.secretsHidden())}>
      <fieldset class="field">
        <legend>{say(says.doYouPlay())}</legend>
        {roles.map(([role, text]) => (
          <label key={text} class="field tick">
            <input
              type="radio"
              name="role"
              checked={JSON.stringify(role) === current}
              onChange={() => act("shell.chooseRole", { role })}
            />
            {text}
          </label>
        ))}
      </fieldset>
      <p class="aside">{say(says.whySecrets())}</p>
      {!campaign?.seesAll && (
        <button type="button" class="button" onClick={peek}>
          {say(says.peek())}
        </button>
      )}
    </Menu>
  );
}
