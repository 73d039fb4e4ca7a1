import { words as drivingWords } from "../../i18n";
import type { Score } from "../model/types";
import { dateOf, words } from "../words";

const GRID = [0, 20, 40, 60, 80, 100];
const MOST_DATES = 4;

/** Lengths are percentages, so that it fits any width without being measured or stretching its text. */
const percent = (fraction: number) => `${(100 * fraction).toFixed(2)}%`;
const heightOf = (score: number) => percent(1 - score / 100);

/** Attempts or days are evenly spaced, since lessons are hours in weeks of nothing. */
export function ScoreChart({ scores, daily }: { scores: Score[]; daily: boolean }) {
  const times = daily ? [...new Set(scores.map(({ at }) => at))] : scores.map(({ at }) => at);
  const placeOf = (slot: number) => percent((slot + 0.5) / times.length);
  const points = scores.map((score, index) => ({
    ...score,
    x: placeOf(daily ? times.indexOf(score.at) : index),
    y: heightOf(score.score),
  }));
  const step = Math.ceil(times.length / MOST_DATES);
  const dates = times
    .map((at, slot) => ({ slot, date: dateOf(at) }))
    .filter(({ slot }) => slot % step === Math.floor(step / 2))
    .filter(({ date }, index, all) => date !== all[index - 1]?.date);
  const values = scores.map(({ score }) => score);
  const { modes } = drivingWords();
  return (
    <>
      <svg
        class="chart"
        role="img"
        aria-label={words().progress.range(Math.min(...values), Math.max(...values))}
      >
        {GRID.map((score) => (
          <g key={score} class="rule">
            <line x1="0" x2="100%" y1={heightOf(score)} y2={heightOf(score)} />
            <text x="-8" y={heightOf(score)} dy="0.35em" text-anchor="end">
              {score}
            </text>
          </g>
        ))}
        {dates.map(({ slot, date }) => (
          <text key={slot} x={placeOf(slot)} y="100%" dy="1.7em" text-anchor="middle">
            {date}
          </text>
        ))}
        <Series kind="practice" points={points.filter(({ test }) => !test)} joined={daily} />
        <Series kind="test" points={points.filter(({ test }) => test)} joined />
      </svg>
      <p class="chart-key note">
        <i class="test" /> {modes.test} <i class="practice" /> {modes.practice}
      </p>
    </>
  );
}

function Series(props: { kind: string; points: (Score & { x: string; y: string })[]; joined: boolean }) {
  return (
    <g class={props.kind}>
      {props.points.map(({ at, score, test, x, y }, index) => {
        const last = props.joined ? props.points[index - 1] : undefined;
        return (
          <g key={x}>
            {last && <line x1={last.x} y1={last.y} x2={x} y2={y} />}
            <circle cx={x} cy={y} r={test ? 4 : 2.5}>
              <title>{`${dateOf(at)}: ${score}`}</title>
            </circle>
          </g>
        );
      })}
    </g>
  );
}
