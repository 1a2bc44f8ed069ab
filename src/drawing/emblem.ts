import type { Player } from "../core/chronicle/chronicle.ts";
import type { Box } from "../core/map/point.ts";
import { ARGENT, legibleOn, SABLE } from "./colour.ts";
import { centred } from "./icon.ts";
import drawings from "./icons.json" with { type: "json" };
import { image } from "./images.ts";
import { fill, placed, shape, stroke } from "./svg.ts";

type Arms = Pick<Player, "colour" | "emblem" | "blazon">;

export const SHIELD = "M-20-21q20-5 40 0v20q0 18-20 27q-20-9-20-27z";

/** The box of the shield, which a blazon fills. */
export const ARMS: Box = { x: -20, y: -24, width: 40, height: 50 };

/** Equal for two who bear the same arms. */
export const armsKey = ({ colour, emblem, blazon }: Arms): string => (blazon?.id ?? emblem) + colour.slice(1);

/** The beast or object alone, to lay on the player's colour. Their own arms leave a border of it. */
export const charge = ({ colour, emblem, blazon }: Arms, width: number): string =>
  blazon
    ? placed({ x: 0, y: 0 }, width / 39, image(blazon, ARMS))
    : centred(drawings.emblems[emblem], width, fill(legibleOn(colour)), -1);

/** Edged both light and dark, so that any colour stands out on any ground. */
export const edged = (outline: string, colour: string): string =>
  shape(outline, `${stroke(ARGENT, 5)} stroke-linejoin="round"`) +
  shape(outline, `${fill(colour)} ${stroke(SABLE, 2)} stroke-linejoin="round"`);

/** About 46 units wide and 54 tall, centred on the origin. */
export const shield = (arms: Arms): string => edged(SHIELD, arms.colour) + charge(arms, 31);

export const drawEmblem = (player: Arms): string =>
  `<svg class="emblem" viewBox="-24 -27 48 57" width="1em" height="1.19em" aria-hidden="true">${shield(player)}</svg>`;
