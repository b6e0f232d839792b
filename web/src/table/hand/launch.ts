import { type Point, px } from "../geometry/rect";

/** How far along its way a played card is after one frame. */
const FIRST_STEP = 0.12;

/**
 * Show the first frame of a card's flight by moving that card alone, and only then play it.
 * Drawing the whole table again takes a slow phone longer than a tap should have to wait.
 */
export function launch(card: HTMLElement, home: Point, slot: Point, play: (from: Point) => void) {
  const [x, y] = [(slot.x - home.x) * FIRST_STEP, (slot.y - home.y) * FIRST_STEP];
  card.dataset.launched = "";
  card.style.translate = `${px(x)} ${px(y)}`;
  requestAnimationFrame(() =>
    setTimeout(() => {
      delete card.dataset.launched;
      card.style.translate = "";
      play({ x: home.x + x, y: home.y + y });
    }),
  );
}

/** A second press within that one frame is an accident. */
export const isLaunching = () => document.querySelector("[data-launched]") !== null;
