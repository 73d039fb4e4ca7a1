import { pairs } from "../../core/points";
import type { Plan } from "../../core/types";
import { said } from "../../i18n";
import { areaPath, linePath } from "../svg";

/** A close-up holds the car, anyone this near to it, and a margin. */
const CLOSE_UP_M = { others: 24, margin: 10 };

/** An item from above, with the path driven and the car as it stood at each fault. */
export function PlanDrawing({ plan, closeUp }: { plan: Plan; closeUp: boolean }) {
  const [left, bottom, right, top] = closeUp ? roundTheFault(plan) : plan.bounds;
  // Marks are sized by the plan, so that they look alike on a bay and on the whole course.
  const unit = Math.max(right - left, 1.5 * (top - bottom)) / 40;
  const margin = 2 * unit;
  const frame = [left - margin, -top - margin, right - left + 2 * margin, top - bottom + 2 * margin];
  return (
    <svg class="plan" viewBox={frame.join(" ")} role="img" aria-label={said(plan.title)}>
      <g transform="scale(1 -1)">
        <path class="paving" d={areaPath(plan.paving)} />
        <path class="paint" d={areaPath(plan.paint)} />
        {plan.users?.map(({ kind, points }) => (
          <path key={points} class={kind === "pedestrian" ? "user on-foot" : "user"} d={areaPath([points])} />
        ))}
        {plan.path.map(({ reverse, points }) => (
          <path key={points} class={reverse ? "track reverse" : "track"} d={linePath(points)} />
        ))}
        {plan.faults.map(({ fault, car }) => (
          <g key={fault}>
            <path class="car" d={areaPath([car])} />
            <path class="bumper" d={linePath(car.slice(2, 6))} />
          </g>
        ))}
      </g>
      {plan.faults.map(({ fault, point: [x, y] }) => (
        <g key={fault} class="pin" transform={`translate(${x} ${-y}) scale(${unit / 10})`}>
          <path d="M0 0L-7-13A10 10 0 1 1 7-13Z" />
          <text y="-15.500">{fault + 1}</text>
        </g>
      ))}
    </svg>
  );
}

function roundTheFault({ faults: [fault], users = [], bounds }: Plan): Plan["bounds"] {
  if (!fault) {
    return bounds;
  }
  const { others, margin } = CLOSE_UP_M;
  const near = ([x, y]: [number, number]) => Math.hypot(x - fault.point[0], y - fault.point[1]) < others;
  const corners = [fault.car, ...users.map((user) => user.points)].flatMap(pairs).filter(near);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return [
    Math.min(...xs) - margin,
    Math.min(...ys) - margin,
    Math.max(...xs) + margin,
    Math.max(...ys) + margin,
  ];
}
