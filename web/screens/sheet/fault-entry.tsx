import type { ComponentChildren } from "preact";
import type { SheetFault } from "../../core/types";
import { minutes, said, words } from "../../i18n";
import { Deduction } from "./deduction";

interface Props {
  fault: SheetFault;
  number: number;
  current?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** What happened, by how much, and what to do differently. */
export function FaultEntry({ fault, number, current, children }: Props) {
  return (
    <li aria-current={current}>
      <span class="number">{number}</span>
      <div>
        <strong>{said(fault.title)}</strong>
        <p>{said(fault.evidence.summary)}</p>
        <p class="note">
          {words().sheet.clause(fault.clause)} · {minutes(fault.t_s)}
        </p>
        {fault.advice.en && <p class="remedy">{said(fault.advice)}</p>}
        {children && <p class="next-steps">{children}</p>}
      </div>
      <Deduction points={fault.points} />
    </li>
  );
}
