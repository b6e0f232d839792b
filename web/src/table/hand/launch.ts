/**
 * A press is answered by changing that element alone, and acted on once that frame is shown.
 * Drawing the whole table again takes a slow phone longer than a tap should have to wait.
 */

import { type Point, px } from "../geometry/rect";
import { afterNextFrame } from "../stage/turns";

/** How far along its way a played card is after one frame. */
const FIRST_STEP = 0.12;

function markForAFrame(element: HTMLElement, mark: string, then: () => void): void {
  element.toggleAttribute(mark, true);
  afterNextFrame(() => {
    element.removeAttribute(mark);
    then();
  });
}

/** Show the first frame of a card's flight, and then play it. */
export function launch(card: HTMLElement, home: Point, slot: Point, play: (from: Point) => void) {
  const [x, y] = [(slot.x - home.x) * FIRST_STEP, (slot.y - home.y) * FIRST_STEP];
  const face = card.firstElementChild as HTMLElement;
  face.style.translate = `${px(x)} calc(${px(y)} - var(--lifted))`;
  markForAFrame(card, "data-launched", () => {
    face.style.translate = "";
    play({ x: home.x + x, y: home.y + y });
  });
}

/** A second press within that one frame is an accident. */
export const isLaunching = () => document.querySelector("[data-launched]") !== null;

/** Show a card starting to rise, and then lift it. */
export const raise = (card: HTMLElement, lift: () => void) =>
  markForAFrame(card, "data-rising", lift);

/** Show a lifted card starting to sink, and then lower it. */
export const sink = (card: HTMLElement, lower: () => void) =>
  markForAFrame(card, "data-sinking", lower);

/** Show a button pressed, and then do what it says. */
export const depress = (button: HTMLElement, act: () => void) =>
  markForAFrame(button, "data-depressed", act);

export const isRising = (card: HTMLElement) => card.hasAttribute("data-rising");
