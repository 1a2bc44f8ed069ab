import type { APIRoute } from "astro";
import { propsOf } from "../frame.ts";
import { momentsOf, packed } from "../map/history.ts";
import type { MapHistoryProps } from "../plan/map-history.ts";

/** A classic script, which unlike JSON loads from `file://`. It leaves its data on its own element. */
export const GET: APIRoute = (context) => {
  const props = propsOf<MapHistoryProps>(context);
  const data = "whole" in props ? props.whole : packed(props.turns.flatMap(momentsOf), props.before?.board);
  return new Response(`document.currentScript.delivers=JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`);
};
