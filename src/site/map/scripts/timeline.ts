import type { LivingMap } from "./figure.ts";

/** Milliseconds a turn: a short campaign is played at leisure, and a long one in about half a minute. */
const paceOf = (turns: number): number => Math.max(300, Math.min(1100, 30_000 / turns));

/** The slider, the play button, and the steps of the page's own turn. */
export function enableTimeline(figure: LivingMap): void {
  const slider = figure.part<HTMLInputElement>(".map-timeline input");
  const play = figure.part(".map-play");
  const steps = figure.root.querySelectorAll<HTMLElement>("[data-step]");
  const stepOf = ({ dataset }: HTMLElement): number | undefined => (dataset.step ? Number(dataset.step) : undefined);
  let timer: number | undefined;

  /** A page knows nothing of the turns after its own, so the slider grows once the history is here. */
  async function lastTurn(): Promise<number | undefined> {
    const last = (await figure.atlas())?.lastTurn;
    if (last !== undefined) slider.max = String(Math.max(last, figure.setup.turn));
    return last;
  }

  async function show(turn: number, step?: number): Promise<void> {
    slider.value = String(turn);
    const name = await figure.show(turn, step);
    if (name === undefined) {
      slider.value = String(figure.shown.turn);
      return;
    }
    slider.setAttribute("aria-valuetext", name);
    figure.part(".map-turn").textContent = name;
    for (const button of steps) {
      button.setAttribute("aria-pressed", String(turn === figure.setup.turn && stepOf(button) === step));
    }
  }

  function stop(): void {
    clearInterval(timer);
    play.setAttribute("aria-pressed", "false");
  }

  async function start(): Promise<void> {
    play.setAttribute("aria-pressed", "true");
    const last = await lastTurn();
    if (!last || play.getAttribute("aria-pressed") === "false") return stop();
    const advance = (): void => {
      const turn = slider.valueAsNumber < last ? slider.valueAsNumber + 1 : 0;
      show(turn);
      if (turn === last) stop();
    };
    clearInterval(timer);
    timer = window.setInterval(advance, paceOf(last));
    advance();
  }

  play.addEventListener("click", () => (play.getAttribute("aria-pressed") === "true" ? stop() : start()));
  slider.addEventListener("focus", lastTurn);
  slider.addEventListener("input", () => {
    stop();
    lastTurn();
    show(slider.valueAsNumber);
  });
  for (const button of steps) {
    button.addEventListener("click", () => {
      stop();
      show(figure.setup.turn, stepOf(button));
    });
  }
}
