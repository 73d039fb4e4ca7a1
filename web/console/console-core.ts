import { readSignals, readUsers } from "../core/frame-rows";
import type { Module } from "../core/module";
import type { DrawnUser, SignalState } from "../core/types";
import type { Lesson, Order, Ride } from "./types";

declare module "../core/module" {
  interface Exports {
    console_open(): void;
    console_connect(now_s: number): void;
    console_disconnect(now_s: number): void;
    console_receive(now_s: number): void;
    console_advance(now_s: number): void;
    console_give(to: number): number;
    console_take_message(): number;
    console_take_answers(): void;
    console_lesson(): void;
    console_ride(): void;
    console_users(): void;
    console_signals(): void;
  }
}

const now_s = () => performance.now() / 1000;

/** The methods of src/client/console.h, on the page's clock. */
export class ConsoleCore {
  constructor(private readonly module: Module) {
    module.exports.console_open();
  }

  connect(): void {
    this.module.exports.console_connect(now_s());
  }

  disconnect(): void {
    this.module.exports.console_disconnect(now_s());
  }

  receive(message: Uint8Array): void {
    this.module.putBytes(message);
    this.module.exports.console_receive(now_s());
  }

  advance(): void {
    this.module.exports.console_advance(now_s());
  }

  give(to: number, order: Order): boolean {
    this.module.putJson(order);
    return this.module.exports.console_give(to) !== 0;
  }

  *takeMessages(): Generator<ArrayBuffer> {
    while (this.module.exports.console_take_message()) {
      yield this.module.bytes();
    }
  }

  /** How many drivers each order reached. */
  takeAnswers(): number[] {
    this.module.exports.console_take_answers();
    return this.module.json();
  }

  lesson(): Lesson {
    this.module.exports.console_lesson();
    return this.module.json();
  }

  ride(): Ride | null {
    this.module.exports.console_ride();
    return this.module.json();
  }

  users(): DrawnUser[] {
    this.module.exports.console_users();
    return readUsers(new Float64Array(this.module.bytes()));
  }

  signals(): SignalState[] {
    this.module.exports.console_signals();
    return readSignals(new Float64Array(this.module.bytes()));
  }
}
