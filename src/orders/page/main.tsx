import { render } from "preact";
import drawings from "../../drawing/icons.json" with { type: "json" };
import type { OrdersSetup } from "../../site/plan/orders.ts";
import { required } from "../../site/scripts/elements.ts";
import { Speech } from "../speech.ts";
import { OrdersPage } from "./OrdersPage.tsx";

const root = required("#orders");
const setup: OrdersSetup = JSON.parse(root.dataset.setup ?? "");
Object.assign(drawings.emblems, setup.emblems);
root.replaceChildren();
render(
  <Speech.Provider value={{ language: setup.language }}>
    <OrdersPage setup={setup} />
  </Speech.Provider>,
  root,
);
