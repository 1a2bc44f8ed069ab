import { render } from "preact";
import { App } from "./shell/App.tsx";

// A file dropped beside its mark would take the desk's place in the tab.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

render(<App />, document.body);
