// A score sheet without its buttons, as the driver sees it and as the school's page prints it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Outcome, Plan, Sheet, SheetFault } from "../../core/types";
import { minutes, said, words } from "../../i18n";
import { FaultEntry } from "./fault-entry";
import { PlanDrawing } from "./plan-drawing";

export function isScored(outcome: Outcome): boolean {
  return outcome === "passed" || outcome === "failed";
}

interface BodyProps {
  sheet: Sheet;
  /** The plans are drawn again whenever this changes. */
  buttonsFor?: (fault: SheetFault, number: number) => ComponentChildren;
}

export function SheetBody({ sheet, buttonsFor }: BodyProps) {
  const text = words();
  const plans = useMemo(
    () =>
      sheet.plans.map((plan) => <PlanSection key={plan} plan={plan} sheet={sheet} buttonsFor={buttonsFor} />),
    [sheet, buttonsFor],
  );
  return (
    <div class="body">
      {sheet.void_reason && (
        <p class="void-reason" role="alert">
          {said(sheet.void_reason)}
        </p>
      )}
      {plans}
      <p class="legend note">
        <i /> {text.sheet.forwards} <i class="reverse" /> {text.sheet.backwards}
        <span>{text.sheet.legend}</span>
      </p>
    </div>
  );
}

export function SheetHeading({ sheet, unverified }: { sheet: Sheet; unverified?: boolean }) {
  const text = words();
  const attempt = sheet.mode === "test" && text.attempt(sheet.attempt, sheet.attempts);
  const particulars = [
    text.subjects[sheet.subject],
    sheet.class,
    text.modes[sheet.mode],
    attempt,
    said(sheet.site),
  ];
  return (
    <header class={sheet.outcome}>
      <div>
        <h2>
          {text.sheet.title} · <bdi>{sheet.name}</bdi>
          {unverified && <small class="unverified">{text.solo.unverified}</small>}
        </h2>
        <p class="note">{particulars.filter(Boolean).join(" · ")}</p>
        <p class="note">
          {text.sheet.time} {minutes(sheet.duration_s)} · {text.sheet.distance} {sheet.distance_m.toFixed(0)}{" "}
          m · {text.sheet.passMark(sheet.pass_score)}
        </p>
      </div>
      <strong class={`outcome ${sheet.outcome}`}>{text.outcomes[sheet.outcome]}</strong>
      {isScored(sheet.outcome) && <output aria-label={text.hud.score}>{sheet.score}</output>}
    </header>
  );
}

function PlanSection({ plan, sheet, buttonsFor }: BodyProps & { plan: Plan }) {
  const text = words().sheet;
  const faults = sheet.faults
    .map((fault, index) => ({ ...fault, number: index + 1 }))
    .filter((fault) => sheet.plans[fault.plan] === plan);
  const listsItems = plan.kind === "course" && sheet.subject === "road";
  const wide = faults.length > 0 || listsItems || sheet.plans.length === 1;
  return (
    <section class={wide ? "wide" : ""}>
      <PlanDrawing plan={plan} closeUp={sheet.subject === "road" && !listsItems} />
      <div>
        <h3>
          {said(plan.title)} <span class="note">{minutes(plan.to_s - plan.from_s)}</span>
        </h3>
        {faults.length === 0 && plan.kind !== "course" && (
          <p class={plan.completed ? "good" : "note"}>{plan.completed ? text.clean : text.unfinished}</p>
        )}
        {listsItems && <ItemList sheet={sheet} />}
        <ol class="faults">
          {faults.map((fault) => (
            <FaultEntry key={fault.number} fault={fault} number={fault.number}>
              {buttonsFor?.(fault, fault.number)}
            </FaultEntry>
          ))}
        </ol>
      </div>
    </section>
  );
}

function ItemList({ sheet: { items, faults } }: { sheet: Sheet }) {
  return (
    <ol class="item-list">
      {items.map(({ title, completed, from_s, to_s }) => {
        const faulted = faults.some(({ t_s }) => t_s >= from_s && t_s <= to_s);
        const [look, mark] = faulted ? ["bad", "✕"] : completed ? ["good", "✓"] : ["note", "–"];
        return (
          <li key={from_s}>
            <b class={look}>{mark}</b> {said(title)}
          </li>
        );
      })}
    </ol>
  );
}
