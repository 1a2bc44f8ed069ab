import { recall, remember } from "./memory.ts";

const { dataset } = document.documentElement;
// Each look is remembered apart: liking parchment light says nothing of a night sky.
const name = `scheme:${dataset.look}`;

export function restoreScheme(): void {
  dataset.scheme = recall(name) ?? dataset.scheme;
}

export function switchScheme(): void {
  dataset.scheme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
  remember(name, dataset.scheme);
}
