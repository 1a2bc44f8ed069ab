import { clamped } from "../../../core/basics/numbers.ts";
import type { LivingMap } from "./figure.ts";
import { loadContents } from "./loading.ts";

/** Milliseconds a turn: a short campaign is played at leisure, and a long one in about half a minute. */
const paceOf = (turns: number): number => clamped(30_000 / turns, 300, 1100);

/** The slider, the play button, and the steps of the page's own turn. */
export function enableTimeline(figure: LivingMap): void {
  const slider = figure.part<HTMLInputElement>(".map-timeline input");
  const play = figure.part(".map-play");
  const steps = figure.root.querySelectorAll<HTMLElement>("[data-step]");
  const stepOf = ({ dataset }: HTMLElement): number | undefined => (dataset.step ? Number(dataset.step) : undefined);
  let timer: number | undefined;

  /** A page knows nothing of the turns after its own. */
  function reach({ lastTurn }: { readonly lastTurn: number }): void {
    slider.max = String(Math.max(lastTurn, figure.setup.turn));
    figure.part(".map-timeline").hidden = slider.max === "0";
  }

  async function show(turn: number, step?: number): Promise<void> {
    slider.value = String(turn);
    await figure.show(turn, step);
    slider.value = String(figure.shown.turn);
  }

  function stop(): void {
    clearInterval(timer);
    play.setAttribute("aria-pressed", "false");
  }

  async function start(): Promise<void> {
    play.setAttribute("aria-pressed", "true");
    const atlas = await figure.atlas();
    if (!atlas?.lastTurn || play.getAttribute("aria-pressed") === "false") return stop();
    reach(atlas);
    const advance = (): void => {
      const turn = slider.valueAsNumber < atlas.lastTurn ? slider.valueAsNumber + 1 : 0;
      show(turn);
      if (turn === atlas.lastTurn) stop();
    };
    clearInterval(timer);
    timer = window.setInterval(advance, paceOf(atlas.lastTurn));
    advance();
  }

  figure.addEventListener("turning", stop);
  figure.addEventListener("redrawn", () => {
    const { turn, step, name = "" } = figure.shown;
    slider.value = String(turn);
    slider.setAttribute("aria-valuetext", name);
    figure.part(".map-turn").textContent = name;
    for (const button of steps) {
      button.setAttribute("aria-pressed", String(turn === figure.setup.turn && stepOf(button) === step));
    }
  });
  play.addEventListener("click", () => (play.getAttribute("aria-pressed") === "true" ? stop() : start()));
  slider.addEventListener("input", () => {
    stop();
    show(slider.valueAsNumber);
  });
  for (const button of steps) {
    button.addEventListener("click", () => {
      stop();
      show(figure.setup.turn, stepOf(button));
    });
  }
  // With no connection the slider keeps the turns that the page knows, and says why once it is used.
  loadContents(figure.setup.sources).then(reach, () => {});
}
