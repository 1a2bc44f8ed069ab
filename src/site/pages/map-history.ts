import type { APIRoute } from "astro";
import { propsOf } from "../frame.ts";
import { type History, historyScript } from "../map/history.ts";

export const GET: APIRoute = (context) => new Response(historyScript(propsOf<{ history: History }>(context).history));
