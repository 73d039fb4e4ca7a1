import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import type { Keyframe } from "../core/playback";
import { words } from "../i18n";
import { replayWords } from "../i18n/replay";
import type { Replay } from "./replay";
import { placeOf } from "./timeline";
import "uplot/dist/uPlot.min.css";

interface Trace {
  name: string;
  colour: string;
  value: (keyframe: Keyframe) => number;
  /** The value, for reading. */
  shown: (value: number) => string;
}

/** The style sheet's --axis is the same. */
const AXIS_PX = 30;
const FAINT = "#a3b2c6";

/** Speed, steering and pedals over the whole attempt. Pressing on one goes to that moment. */
export function Plots({ replay }: { replay: Replay }) {
  const text = replayWords();
  const { hud } = words();
  const { turns_to_lock } = replay.content.cars[replay.sheet.class];
  const speed: Trace = {
    name: text.carSpeed,
    colour: "#f1f5fa",
    value: ({ speed_mps }) => 3.6 * speed_mps,
    shown: (kmh) => `${Math.abs(kmh).toFixed(1)} km/h`,
  };
  const steering: Trace = {
    name: text.steering,
    colour: "#ffc83d",
    value: ({ turns }) => turns,
    shown: (turns) =>
      Math.abs(turns) < 0.005
        ? hud.centred
        : `${turns > 0 ? hud.left : hud.right} ${Math.abs(turns).toFixed(2)}`,
  };
  const pedal = (name: keyof typeof hud.pedals, colour: string): Trace => ({
    name: hud.pedals[name],
    colour,
    value: (keyframe) => 100 * keyframe[name],
    shown: (percent) => `${percent.toFixed(0)}%`,
  });
  const clutch = replay.sheet.class === "C1" ? [pedal("clutch", "#6fb1ff")] : [];
  return (
    <section class="plots" aria-label={text.plots}>
      <Plot replay={replay} traces={[speed]} />
      <Plot replay={replay} traces={[steering]} range={[-turns_to_lock, turns_to_lock]} />
      <Plot
        replay={replay}
        traces={[...clutch, pedal("brake", "#ff6b5e"), pedal("throttle", "#4fd68a")]}
        range={[0, 100]}
      />
    </section>
  );
}

interface PlotProps {
  replay: Replay;
  traces: Trace[];
  range?: [least: number, most: number];
}

function Plot(props: PlotProps) {
  const { replay, traces } = props;
  const chart = useRef<HTMLDivElement>(null);
  // Only a trace's words ever change.
  const first = useRef(props);
  useLayoutEffect(() => (chart.current ? drawChart(chart.current, first.current) : undefined), []);
  const scrub = ({ buttons, clientX, currentTarget }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1) {
      replay.holdAt((replay.playback.duration_s * (clientX - left)) / width);
    }
  };
  return (
    <div class="plot">
      <Readings replay={replay} traces={traces} />
      <div class="chart">
        <div ref={chart} />
        <div class="over" onPointerDown={scrub} onPointerMove={scrub}>
          {replay.sheet.faults.map((fault) => (
            <i key={fault} class="fault-line" style={{ left: placeOf(replay, fault.t_s) }} />
          ))}
          <Playhead replay={replay} />
        </div>
      </div>
    </div>
  );
}

function Readings({ replay, traces }: PlotProps) {
  const keyframe = replay.keyframe();
  return (
    <dl>
      {traces.map(({ name, colour, value, shown }) => (
        <div key={colour} class="reading">
          <dt style={{ color: colour }}>{name}</dt>
          <dd>{keyframe && shown(value(keyframe))}</dd>
        </div>
      ))}
    </dl>
  );
}

function Playhead({ replay }: { replay: Replay }) {
  return <i class="playhead" style={{ left: placeOf(replay, replay.transport.time_s.value) }} />;
}

/** Returns how to remove it. */
function drawChart(place: HTMLElement, { replay, traces, range }: PlotProps): () => void {
  const { keyframes, duration_s } = replay.playback;
  const size = () => ({ width: place.clientWidth, height: place.clientHeight });
  const options: uPlot.Options = {
    ...size(),
    padding: [6, 0, 6, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [0, duration_s] },
      y: {
        range: range ?? ((_, least, most) => [Math.min(0, Math.floor(least)), Math.max(1, Math.ceil(most))]),
      },
    },
    axes: [
      { show: false },
      {
        size: AXIS_PX,
        gap: 4,
        font: "10px system-ui, sans-serif",
        stroke: FAINT,
        ticks: { show: false },
        grid: { stroke: "rgba(255, 255, 255, 0.14)", width: 1 },
        splits: (_, __, least, most) => [...new Set([least, 0, most])],
      },
    ],
    series: [{}, ...traces.map(({ colour }) => ({ stroke: colour, width: 1.5, points: { show: false } }))],
  };
  const times = keyframes.map(({ time_s }) => time_s);
  const chart = new uPlot(options, [times, ...traces.map(({ value }) => keyframes.map(value))], place);
  const observer = new ResizeObserver(() => chart.setSize(size()));
  observer.observe(place);
  return () => {
    observer.disconnect();
    chart.destroy();
  };
}
