import { useRef } from "preact/hooks";
import type { Experiment, LinkFigures, Smoothing } from "../../core/types";
import { words } from "../../i18n";
import { Choice } from "../widgets";
import type { DriveProps } from "./hud";

const DELAYS_S = [0, 0.2, 1, 2, 3];
const STATE_RATES_HZ = [0, 3, 2, 1];
const RATE_WINDOW_MS = 2000;

/** How the link is doing. In free driving it can be made worse, to feel what each scheme makes of that. */
export function NetworkPanel({ drive, view: { figures, experiment, status } }: DriveProps) {
  const { network } = words();
  const rates = useByteRates(figures);
  const change = (part: Partial<Experiment>) =>
    drive.session.request({ type: "experiment", ...drive.venue.core.view().experiment, ...part });
  const traffic = (rate: number, total: number) =>
    `${Math.round(rate)} B/s · ${(total / 1000).toFixed(0)} kB`;
  const rows = [
    [network.roundTrip, `${(1000 * figures.round_trip_s).toFixed(1)} ms`],
    [network.clockError, `±${(1000 * figures.clock_error_s).toFixed(1)} ms`],
    [network.received, traffic(rates.received, figures.bytes_received)],
    [network.sent, traffic(rates.sent, figures.bytes_sent)],
    [network.unconfirmed, `${figures.unacknowledged_s.toFixed(1)} s`],
    [network.corrections, figures.corrections],
  ];
  return (
    <section class="network panel" aria-label={network.title}>
      <dl>
        {rows.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {status.mode === "free" ? (
        <>
          <Choice
            label={network.delay}
            options={DELAYS_S.map((delay_s) => [delay_s, `${delay_s} s`])}
            value={experiment.added_round_trip_s}
            choose={(added_round_trip_s) => change({ added_round_trip_s })}
          />
          <Choice
            label={network.rate}
            options={STATE_RATES_HZ.map((rate_hz) => [rate_hz, rate_hz || network.full])}
            value={experiment.state_hz}
            choose={(state_hz) => change({ state_hz })}
          />
          <Choice
            label={network.smoothing}
            options={Object.entries(network.schemes) as [Smoothing, string][]}
            value={experiment.smoothing}
            choose={(smoothing) => change({ smoothing })}
          />
        </>
      ) : (
        <p class="note">{network.freeOnly}</p>
      )}
    </section>
  );
}

/** Bytes a second, over the last whole window. */
function useByteRates(figures: LinkFigures): { sent: number; received: number } {
  const now_ms = performance.now();
  const window = useRef({ from_ms: now_ms, figures, sent: 0, received: 0 });
  const { from_ms, figures: before } = window.current;
  if (now_ms - from_ms >= RATE_WINDOW_MS) {
    const length_s = (now_ms - from_ms) / 1000;
    window.current = {
      from_ms: now_ms,
      figures,
      sent: (figures.bytes_sent - before.bytes_sent) / length_s,
      received: (figures.bytes_received - before.bytes_received) / length_s,
    };
  }
  return window.current;
}
