import { words } from "../../i18n";

/** The points of a fault that ends the attempt. */
const OUTRIGHT = 100;

export function Deduction({ points }: { points: number }) {
  return <b class="deduction">{points >= OUTRIGHT ? words().sheet.fail : `−${points}`}</b>;
}
