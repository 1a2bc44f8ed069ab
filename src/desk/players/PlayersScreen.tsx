import type { ComponentChildren, JSX } from "preact";
import { under, withKey } from "../../core/edit/differences.ts";
import { withKeys } from "../../core/session/forms/form.ts";
import type { Output } from "../../node/desk/calls/index.ts";
import type { Subject } from "../../node/desk/founding/roster.ts";
import { useSay } from "../../orders/speech.ts";
import { Answer, Veil } from "../controls/Answer.tsx";
import { Arms } from "../controls/Arms.tsx";
import { CampaignMap } from "../controls/CampaignMap.tsx";
import { Part, Spread } from "../controls/Spread.tsx";
import { Amendable } from "../form/Amendable.tsx";
import { type Chapter, Contents } from "../form/Contents.tsx";
import { useDraft } from "../form/draft.ts";
import { KeyForm } from "../form/KeyForm.tsx";
import { says as ofForms } from "../form/messages.ts";
import { Saving } from "../form/Saving.tsx";
import { textOf } from "../form/setting.ts";
import { useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useIsUnsaved } from "../shell/unsaved.ts";
import { ArmsPicker, type Bearer, dressed, type Livery } from "./ArmsPicker.tsx";
import { says } from "./messages.ts";
import { Seating } from "./Seating.tsx";

const UNARMED = { colour: "#737d88", emblem: "star" } as const;
const IN_SIGHT = ["played-by", "title"];

const draftName = (subject: Subject): string => `players/${JSON.stringify(subject)}`;

interface SheetProps {
  readonly subject: Subject;
  /** Absent for the campaign's own keys. */
  readonly player: Bearer | undefined;
  readonly children: ComponentChildren;
}

function Filled({ subject, player, children, form, keys, isWhole }: SheetProps & Output<"players.read">): JSX.Element {
  const [{ href }, say, { act }] = [useDesk(), useSay(), useActions()];
  const draft = useDraft(draftName(subject), keys);
  const { value } = draft;
  const judged = useQuestion("players.judge", draft.isChanged ? { subject, keys: draft.settled } : undefined);
  const livery = { colour: textOf(under(value, "colour")), emblem: textOf(under(value, "emblem")) };
  const dress = (next: Livery): void =>
    draft.set(Object.entries(next).reduce((all, [key, chosen]) => withKey(all, key, chosen), value));
  const typed = withKeys(form, ({ key }) => !(key in livery)).keys.map((one) => ({
    ...one,
    isRequired: one.isRequired || IN_SIGHT.includes(one.key),
  }));

  async function save(): Promise<unknown> {
    const done = await act("players.save", { subject, keys: value });
    if (done?.answer && subject === "new") location.replace(href("players", { player: done.answer }));
    return done;
  }

  return (
    <Part title={player?.name ?? say(says.setup())}>
      {player && (
        <div class="player-crest">
          <ArmsPicker player={dressed(player, livery)} onChange={dress} />
        </div>
      )}
      <KeyForm
        form={{ ...form, keys: typed }}
        label={say(says.players())}
        value={value}
        remarks={judged.answer?.remarks}
        onChange={draft.set}
      />
      {!isWhole && <Veil />}
      <Saving draft={draft} judged={judged} save={save} />
      {children}
    </Part>
  );
}

const Sheet = (props: SheetProps): JSX.Element => (
  <Answer to={useQuestion("players.read", { subject: props.subject })}>
    {(read) => <Filled {...props} {...read} />}
  </Answer>
);

function Players({ players, hasBegun }: Output<"players.all">): JSX.Element {
  const [{ campaign, route, href }, say, isUnsaved] = [useDesk(), useSay(), useIsUnsaved()];
  const armed = players.map((one) => campaign?.overview?.players.find(({ id }) => id === one.id) ?? one);
  const player = armed.find(({ id }) => id === route.at.player) ?? armed[0];
  const other = (["new", "setup"] as const).find((one) => one === route.at.about);
  const subject: Subject = other ?? (player ? { player: player.id } : "new");
  const chapterOf = (about: Subject, name: Chapter["name"]): Chapter => ({
    href: href("players", typeof about === "string" ? { about } : about),
    name,
    isCurrent: draftName(about) === draftName(subject),
    mark: isUnsaved(draftName(about)) && say(ofForms.unsaved()),
  });
  const chapters = [
    ...armed.map((one) => chapterOf({ player: one.id }, <Arms player={one} />)),
    ...(hasBegun ? [] : [chapterOf("new", `+ ${say(says.addPlayer())}`)]),
    chapterOf("setup", say(says.setup())),
  ];
  const left = (
    <>
      <Contents label={say(says.players())} chapters={chapters} />
      {hasBegun && (
        <a class="aside" href={href("week")}>
          {say(says.joinLater())}
        </a>
      )}
    </>
  );
  const right = Boolean(campaign?.overview?.board.tiles.length) && (
    <>
      <CampaignMap />
      <a class="onward" href={href("map", { tool: "positions", ...(player && { player: player.id }) })}>
        {say(says.onTheMap())}
      </a>
    </>
  );
  const newcomer = { ...UNARMED, name: say(says.newPlayer()) };
  return (
    <Spread left={left} right={right}>
      <Sheet
        key={draftName(subject)}
        subject={subject}
        player={subject === "setup" ? undefined : subject === "new" ? newcomer : player}
      >
        {!hasBegun && !other && player && <Seating player={player} rank={armed.indexOf(player)} count={armed.length} />}
      </Sheet>
    </Spread>
  );
}

/** Each player's name, arms and start, and the campaign's own keys. */
export const PlayersScreen = (): JSX.Element => (
  <Amendable class="form-screen">
    <Answer to={useQuestion("players.all", {})}>{(all) => <Players {...all} />}</Answer>
  </Amendable>
);
