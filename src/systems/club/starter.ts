import { catalogue, type Starter } from "../../kit.ts";
import { READY } from "./ready/campaigns.ts";

const says = catalogue({
  pitch: {
    en: "your own rules, worked out for you: points, territories, a ladder, banners",
    fr: "vos propres règles, calculées pour vous : points, territoires, échelle, bannières",
  },
});

export const starter: Starter = { pitch: says.pitch(), ready: READY };
