import type { CSSProperties } from "preact";
import { settings } from "../settings/store";
import { RANK_STROKES, STAR, SUIT_SHAPES } from "./glyphs";
import { cardName, JOKER, suitOf } from "./names";
import { pictureOf } from "./pictures";
import "./card.css";

/** A card's height over its width. */
export const CARD_RATIO = 1.4;

/** Narrower than this, pips and pictures are too small to help. */
export const FULL_FACE_WIDTH = 84;

type Spot = [x: number, y: number];

const pair = (y: number): Spot[] => [
  [-36, y],
  [36, y],
];
const CORNERS = [...pair(-88), ...pair(88)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT = [...CORNERS, ...pair(-29), ...pair(29)];
const column = (...ys: number[]) => ys.map((y): Spot => [0, y]);

/** Where the pips lie on a face 240 by 336, from its centre. */
const PIPS: Record<string, Spot[]> = {
  A: column(0),
  2: column(-88, 88),
  3: column(-88, 0, 88),
  4: CORNERS,
  5: [...CORNERS, ...column(0)],
  6: SIX,
  7: [...SIX, ...column(-44)],
  8: [...SIX, ...column(-44, 44)],
  9: [...EIGHT, ...column(0)],
  T: [...EIGHT, ...column(-58, 58)],
};

const at = (x: number, y: number, height: number) => `translate(${x} ${y}) scale(${height / 1000})`;
const shapeOf = (card: string) => SUIT_SHAPES[suitOf(card)] ?? STAR;

function suitClass(suit: string): string {
  return `suit-${suit || "none"}${settings.value.fourColour ? " four-colour" : ""}`;
}

/** The rank above a small pip, `size` high. */
function Index({ card, x, size }: { card: string; x: number; size: number }) {
  const top = -150 + size / 2;
  if (card === JOKER) return <path d={STAR} transform={at(x + 2, top - 4, size * 0.75)} />;
  return (
    <>
      <path class="card-rank" d={RANK_STROKES[card.charAt(0)]} transform={at(x, top, size)} />
      <path d={shapeOf(card)} transform={at(x, top + size * 1.04, size * 0.78)} />
    </>
  );
}

const JokerWord = ({ y, size }: { y: number; size: number }) => (
  <text class="card-word" y={y} font-size={size}>
    JOKER
  </text>
);

function Middle({ card }: { card: string }) {
  if (card === JOKER) {
    return (
      <>
        <path d={STAR} transform={at(0, -28, 120)} />
        <JokerWord y={66} size={36} />
      </>
    );
  }
  const picture = pictureOf(card, settings.value.fourColour);
  if (picture) {
    // The file is a whole card, of which only the middle is wanted.
    return (
      <svg x="-57" y="-109" width="114" height="218" viewBox="-53 -101 106 202" aria-hidden="true">
        <image href={picture} x="-120" y="-168" width="240" height="336" />
      </svg>
    );
  }
  const size = card.startsWith("A") ? 96 : 35;
  return (
    <>
      {PIPS[card.charAt(0)]?.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={shapeOf(card)}
          transform={`${at(x, y, size)} rotate(${y > 0 ? 180 : 0})`}
        />
      ))}
    </>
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
  /** Something beside it already names the card for screen readers. */
  decorative?: boolean;
}

const sized = (width?: number) => (width ? { width: `${width}px` } : undefined);

/** A card, face up: the full face, or below 84 pixels an index and one large pip. */
export function CardFace({ card, width, covered, decorative, class: extra = "" }: FaceProps) {
  const simple = width !== undefined && width < FULL_FACE_WIDTH;
  return (
    <svg
      class={`card ${suitClass(suitOf(card))} ${extra}`}
      style={sized(width)}
      viewBox="-120 -168 240 336"
      role="img"
      aria-label={cardName(card)}
      aria-hidden={decorative}
    >
      {simple ? (
        <>
          <Index card={card} x={-70} size={88} />
          {!covered && card === JOKER && <JokerWord y={-8} size={56} />}
          {!covered && <path d={shapeOf(card)} transform={at(42, 62, 118)} />}
        </>
      ) : (
        <>
          <Index card={card} x={-86} size={68} />
          {!covered && <Middle card={card} />}
          {!covered && (
            <g transform="rotate(180)">
              <Index card={card} x={-86} size={68} />
            </g>
          )}
        </>
      )}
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
