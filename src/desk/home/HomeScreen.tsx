import type { JSX } from "preact";
import { groupedBy } from "../../core/basics/collections.ts";
import { formatDate } from "../../core/language/formats.ts";
import { plainText } from "../../core/language/say.ts";
import type { Overview } from "../../node/desk/overview.ts";
import { useSay } from "../../orders/speech.ts";
import { Arms } from "../controls/Arms.tsx";
import { CampaignMap } from "../controls/CampaignMap.tsx";
import { Faults } from "../controls/Faults.tsx";
import { Part, Spread } from "../controls/Spread.tsx";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";
import "./home.css";

function News({ game, turn }: Overview): JSX.Element {
  const { language } = useDesk().site;
  const say = useSay();
  const { number, draft, deadline, open, headlines, awaited } = turn;
  const whoOwes = ({ players: player }: (typeof awaited)[number]): string =>
    say(player.length > 0 ? says.owing({ player }) : says.theGm());
  return (
    <>
      <Part title={say(number === 0 ? says.setup() : says.turn({ number }))}>
        <p class="kicker">
          {game} {draft && <span class="stamp">{say(says.draft())}</span>}
        </p>
        {open && deadline && <p class="deadline">{say(says.deadline({ date: formatDate(deadline, language) }))}</p>}
        <ul class="headlines">
          {headlines.map(plainText).map((headline) => (
            <li key={headline}>{headline}</li>
          ))}
        </ul>
      </Part>
      {awaited.length > 0 && (
        <Part title={say(says.awaited())}>
          <dl class="debts">
            {Array.from(groupedBy(awaited, whoOwes), ([who, needs]) => (
              <div key={who}>
                <dt>{who}</dt>
                {needs.map(({ text }) => (
                  <dd key={plainText(text)}>{plainText(text)}</dd>
                ))}
              </div>
            ))}
          </dl>
        </Part>
      )}
    </>
  );
}

function Standings({ turn, players, figures: [goal] }: Overview): JSX.Element {
  const say = useSay();
  return (
    <Part title={say(says.standings())}>
      <table class="ranks">
        <thead>
          <tr>
            <th>
              <span class="unseen">{say(says.rank())}</span>
            </th>
            <th>
              <span class="unseen">{say(says.player())}</span>
            </th>
            {goal && <th>{goal.label}</th>}
          </tr>
        </thead>
        <tbody>
          {turn.standings.map(({ player: id, rank, figures }) => {
            const player = players.find((one) => one.id === id);
            return (
              <tr key={id}>
                <td>{rank}</td>
                <th scope="row">{player && <Arms player={player} />}</th>
                {goal && <td>{say(figures[goal.key] ?? 0)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Part>
  );
}

/** How the campaign stands, at a glance. */
export function HomeScreen(): JSX.Element {
  const { overview, faults = [] } = useDesk().campaign ?? {};
  const say = useSay();
  const problems = faults.length > 0 && (
    <Part title={say(says.problems())}>
      <Faults faults={faults} />
    </Part>
  );
  if (!overview) return <div class="desk-page">{problems}</div>;
  const news = (
    <>
      <News {...overview} />
      {problems}
    </>
  );
  if (overview.board.tiles.length === 0) {
    return (
      <Spread left={news}>
        <Standings {...overview} />
      </Spread>
    );
  }
  return (
    <Spread left={news} right={<Standings {...overview} />}>
      <CampaignMap />
    </Spread>
  );
}
