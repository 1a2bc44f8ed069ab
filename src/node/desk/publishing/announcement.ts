import type { PublishedTurn } from "../../../core/chronicle/turn.ts";
import { publicChronicle } from "../../campaigns/public-view.ts";
import { campaignUrl } from "../../campaigns/site.ts";
import { bbcode, type Dialect, markdown, plain } from "../../exports/forum/dialects.ts";
import { Post } from "../../exports/forum/post.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/publish.ts";

/** The last published turn: in brief for a chat, and whole for a forum. */
export async function announcementAt(desk: Desk): Promise<Record<"chat" | "discord" | "forum", string>> {
  const [chronicle, address] = [
    await publicChronicle(desk.campaign, { withoutStories: false }),
    campaignUrl(desk.campaign),
  ];
  const postIn = (dialect: Dialect): Post =>
    new Post(chronicle, chronicle.turns.at(-1) as PublishedTurn, dialect, address);
  const orders =
    address && !chronicle.ending ? `\n${plain.link(desk.words(says.giveOrders()), `${address}orders/`)}` : "";
  return { chat: postIn(plain).digest() + orders, discord: postIn(markdown).digest(), forum: postIn(bbcode).whole() };
}
