import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import Plot from "uplot";
import "uplot/dist/uPlot.min.css";
import "./graph.css";

export interface Mark {
  x: number;
  y: number;
  content: ComponentChildren;
}

interface Props {
  /** What it shows, for those who cannot see it. */
  label: string;
  xs: number[];
  ys: (number | null)[];
  xLabel: (x: number) => string;
  yLabel: (y: number) => string;
  /** The least room for each label on the x axis, in pixels. */
  xSpace: number;
  /** The y axis reaches at least this far. */
  yLeast: number;
  marks?: Mark[];
  /** Where to draw a dashed line. */
  current?: number;
  /** Hears the index of the point under the pointer. */
  onHover?: (index: number | null) => void;
  onPick?: (index: number) => void;
}

const FONT = "12px Inter, system-ui, sans-serif";
const WHOLE_STEPS = [0, 1, 2, 3, 4].flatMap((power) => [1, 2, 5].map((by) => by * 10 ** power));

/** A line over a shaded area, as large as its box and in its box's colours. */
export function Graph(props: Props) {
  const { label, xs, ys, marks = [], current, onPick } = props;
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [drawn, setDrawn] = useState<{ plot: Plot }>();

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const colour = (name: string) => getComputedStyle(element).getPropertyValue(`--graph-${name}`);
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const axis = { font: FONT, stroke: colour("text"), ticks: { show: false } };
    const options: Plot.Options = {
      ...size(),
      padding: [12, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false } },
      scales: {
        x: {
          time: false,
          range: (_, low, high) => [low - 0.5, high + 0.5],
        },
        y: {
          range: (_, low, high) => [Math.min(0, low * 1.1), Math.max(props.yLeast, high * 1.1)],
        },
      },
      axes: [
        {
          ...axis,
          size: 24,
          space: props.xSpace,
          incrs: WHOLE_STEPS,
          grid: { show: false },
          values: (_, ticks) => ticks.map(latest.current.xLabel),
        },
        {
          ...axis,
          size: 42,
          grid: { stroke: colour("grid"), width: 1 },
          values: (_, ticks) => ticks.map(latest.current.yLabel),
        },
      ],
      series: [
        {},
        {
          stroke: colour("line"),
          fill: colour("area"),
          width: 2,
          spanGaps: true,
          points: { show: () => latest.current.ys.filter((y) => y !== null).length === 1, size: 8 },
        },
      ],
      hooks: {
        draw: [(plot) => setDrawn({ plot })],
        setCursor: [(plot) => latest.current.onHover?.(plot.cursor.idx ?? null)],
      },
    };
    const plot = new Plot(options, [xs, ys], element);
    plot.over.onclick = () => latest.current.onPick?.(plot.cursor.idx ?? 0);
    const observer = new ResizeObserver(() => plot.setSize(size()));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, []);

  const plot = drawn?.plot;
  useLayoutEffect(() => plot?.setData([xs, ys]), [plot, xs.join(), ys.join()]);

  const pixels = (value: number, axis: string) =>
    `${(plot?.valToPos(value, axis, true) ?? 0) / Plot.pxRatio}px`;
  return (
    <div class="graph" role="img" aria-label={label} data-pickable={onPick && true}>
      <div ref={box} />
      {plot && current !== undefined && <i style={{ left: pixels(current, "x") }} />}
      {plot &&
        marks.map(({ x, y, content }) => (
          <span key={x} style={{ left: pixels(x, "x"), top: pixels(y, "y") }}>
            {content}
          </span>
        ))}
    </div>
  );
}
