import type { CSSProperties } from "preact";
import { settings } from "../settings/store";
import { faceOf } from "./faces";
import { STAR, SUIT_SHAPES } from "./glyphs";
import { cardName, JOKER, suitOf } from "./names";
import { pictureOf } from "./pictures";
import "./card.css";

/** A card's height over its width. */
export const CARD_RATIO = 1.4;

/** Narrower than this, pips and pictures are too small to help. */
export const FULL_FACE_WIDTH = 84;

function suitClass(suit: string): string {
  return `suit-${suit || "none"}${settings.value.fourColour ? " four-colour" : ""}`;
}

/** What the middle of a face has besides pips: a joker's name, or a court's picture. */
function Middle({ card, simple }: { card: string; simple: boolean }) {
  if (card === JOKER) {
    return (
      <text class="card-word" y={simple ? -8 : 66} font-size={simple ? 56 : 36}>
        JOKER
      </text>
    );
  }
  const picture = !simple && pictureOf(card, settings.value.fourColour);
  if (!picture) return null;
  // The file is a whole card, of which only the middle is wanted.
  return (
    <svg x="-57" y="-109" width="114" height="218" viewBox="-53 -101 106 202" aria-hidden="true">
      <image href={picture} x="-120" y="-168" width="240" height="336" />
    </svg>
  );
}

interface Size {
  /** In pixels. Leave it out to set the width in CSS. */
  width?: number;
  class?: string;
}

interface FaceProps extends Size {
  card: string;
  /** Little more than its index shows, so the rest is left out rather than cut through. */
  covered?: boolean;
  /** Another card would cut through its lower index, so that is left out. */
  tucked?: boolean;
  /** Something beside it already names the card for screen readers. */
  decorative?: boolean;
}

const sized = (width?: number) => (width ? { width: `${width}px` } : undefined);

/** A card, face up: the full face, or below 84 pixels an index and one large pip. */
export function CardFace({
  card,
  width,
  covered,
  tucked,
  decorative,
  class: extra = "",
}: FaceProps) {
  const simple = width !== undefined && width < FULL_FACE_WIDTH;
  const { strokes, pen, fills } = faceOf(card, simple, covered, tucked);
  return (
    <svg
      class={`card ${suitClass(suitOf(card))} ${extra}`}
      style={sized(width)}
      viewBox="-120 -168 240 336"
      role="img"
      aria-label={cardName(card)}
      aria-hidden={decorative}
    >
      {!covered && <Middle card={card} simple={simple} />}
      <path class="card-rank" d={strokes} stroke-width={pen} />
      <path d={fills} />
    </svg>
  );
}

/** A card, face down. */
export function CardBack({ width, class: extra = "", style }: Size & { style?: CSSProperties }) {
  return <span class={`card card-back ${extra}`} style={{ ...sized(width), ...style }} />;
}

/** A suit's sign, as high as the text around it, in its colour for a light background. */
export function Pip({ suit }: { suit: string }) {
  return (
    <svg class={`pip ${suitClass(suit)}`} viewBox="-500 -500 1000 1000" aria-hidden="true">
      <path d={SUIT_SHAPES[suit] ?? STAR} />
    </svg>
  );
}
