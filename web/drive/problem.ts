import { ApiError } from "../core/api";
import type { Text } from "../core/types";

export type ProblemKind =
  "no-webgl" | "no-wasm" | "no-room" | "signed-out" | "wrong-class" | "server-away" | "refused" | "broken";

/** Something that stops the page. `message` is the small print. */
export class Problem extends Error {
  constructor(
    readonly kind: ProblemKind,
    detail = "",
    /** The room's own words, for a refusal. */
    readonly explanation?: Text,
  ) {
    super(detail);
  }

  /** Whether it takes another account to get into the room. */
  get shutOut(): boolean {
    return this.kind === "signed-out" || this.kind === "wrong-class";
  }

  static from(cause: unknown): Problem {
    if (cause instanceof Problem) {
      return cause;
    }
    if (cause instanceof ApiError) {
      const { code } = cause;
      const shutOut = code === "signed-out" || code === "wrong-class";
      return shutOut ? new Problem(code) : new Problem("server-away", cause.message);
    }
    const tooOld = cause instanceof Error && cause.name === "CompileError";
    return new Problem(tooOld ? "no-wasm" : "broken", String(cause));
  }
}
