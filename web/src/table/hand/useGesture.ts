/** Tells a click from a tap from a drag. A dragged card follows the pointer without rendering. */

import { useRef } from "preact/hooks";
import { type Point, px } from "../geometry/rect";

/** A press that moves less than this is not a drag. */
const SLOP = 10;
/** The second half of a double click must not play the card that slides under the pointer. */
const DOUBLE_CLICK_MS = 350;

export interface Target {
  onPress: (tapped: boolean, element: HTMLElement) => void;
  /** Set if it can be dragged. It was let go this far from its place: does that choose it? */
  onDrop?: (moved: Point) => boolean;
}

interface Press extends Point {
  pointer: number;
  touch: boolean;
  dragged: boolean;
}

type On<Kind> = Kind & { currentTarget: HTMLElement };

/** Returns a function that makes the event handlers of a card or button. `scale` is the stage's. */
export function useGesture(scale: number, guardDoubleClick: boolean) {
  const press = useRef<Press | null>(null);
  const touching = useRef(false);
  const lastClick = useRef(0);

  const moved = (event: PointerEvent, from: Point): Point => ({
    x: (event.clientX - from.x) / scale,
    y: (event.clientY - from.y) / scale,
  });

  /** Show the finger's weight, if it is still there. A quicker tap finds its frame on the way. */
  function giveWay(element: HTMLElement): void {
    touching.current = true;
    requestAnimationFrame(() => element.toggleAttribute("data-touched", touching.current));
  }

  function release(element: HTMLElement): void {
    touching.current = false;
    delete element.dataset.touched;
    delete element.dataset.dragged;
    element.style.translate = "";
  }

  return ({ onPress, onDrop }: Target) => ({
    onPointerDown(event: On<PointerEvent>) {
      if (event.button !== 0 || !event.isPrimary) return;
      const { clientX: x, clientY: y, pointerId: pointer, pointerType } = event;
      const touch = pointerType !== "mouse";
      press.current = { x, y, pointer, touch, dragged: false };
      if (touch) giveWay(event.currentTarget);
      if (onDrop) event.currentTarget.setPointerCapture(pointer);
    },
    onPointerMove(event: On<PointerEvent>) {
      const card = event.currentTarget;
      if (!press.current || !onDrop || !card.hasPointerCapture(event.pointerId)) return;
      const { x, y } = moved(event, press.current);
      press.current.dragged ||= Math.hypot(x, y) > SLOP;
      if (!press.current.dragged) return;
      card.dataset.dragged = "";
      card.style.translate = `${px(x)} ${px(y)}`;
    },
    onPointerUp(event: On<PointerEvent>) {
      if (event.isPrimary) release(event.currentTarget);
      if (press.current?.pointer !== event.pointerId) return;
      const { touch, dragged } = press.current;
      if (!touch && !dragged) return;
      const distance = moved(event, press.current);
      // A press that slipped a little was still meant as a press.
      const slipped = Math.hypot(distance.x, distance.y) < 2 * SLOP;
      if (!(dragged && onDrop?.(distance)) && slipped) onPress(touch, event.currentTarget);
    },
    /** Pointer events deal with a tap. Acting out a mouse's press as well would delay its frame. */
    onTouchStart(event: TouchEvent) {
      if (event.cancelable) event.preventDefault();
    },
    onTouchEnd(event: TouchEvent) {
      if (event.cancelable) event.preventDefault();
      press.current = null;
    },
    onPointerCancel(event: On<PointerEvent>) {
      release(event.currentTarget);
      press.current = null;
    },
    onClick(event: On<MouseEvent>) {
      // A click from a key or a screen reader has no count, and no press of its own.
      const { touch = false, dragged = false } = (event.detail > 0 && press.current) || {};
      const repeated = event.detail > 1 && event.timeStamp - lastClick.current < DOUBLE_CLICK_MS;
      press.current = null;
      lastClick.current = event.timeStamp;
      if (!touch && !dragged && !(repeated && guardDoubleClick))
        onPress(false, event.currentTarget);
    },
  });
}

export type Handlers = ReturnType<ReturnType<typeof useGesture>>;
