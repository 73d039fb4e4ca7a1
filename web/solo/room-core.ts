import type { RoomSettings } from "../core/api";
import type { Module } from "../core/module";

declare module "../core/module" {
  interface Exports {
    start_room(now_s: number): void;
    room_open(connection: number, now_s: number): void;
    room_receive(connection: number, now_s: number): void;
    room_close(connection: number, now_s: number): void;
    room_advance(now_s: number): void;
    room_take_message(): number;
    room_next_sheet(): number;
    room_take_recording(): number;
    room_report_saved(serial: number, saved: boolean): void;
  }
}

export interface FinishedAttempt {
  serial: number;
  sheet: string;
  recording: Uint8Array;
}

const now_s = (): number => performance.now() / 1000;

/** A room with its bots. Its methods are those of src/room/room.h; connections are numbered from 1. */
export class RoomCore {
  constructor(
    private readonly module: Module,
    settings: RoomSettings,
  ) {
    module.putJson(settings);
    module.exports.start_room(now_s());
  }

  open(connection: number): void {
    this.module.exports.room_open(connection, now_s());
  }

  receive(connection: number, message: ArrayBuffer): void {
    this.module.putBytes(new Uint8Array(message));
    this.module.exports.room_receive(connection, now_s());
  }

  close(connection: number): void {
    this.module.exports.room_close(connection, now_s());
  }

  advance(): void {
    this.module.exports.room_advance(now_s());
  }

  /** A message with no bytes stands for the end of its connection. */
  *takeMessages(): Generator<[connection: number, message: ArrayBuffer]> {
    const take = this.module.exports.room_take_message;
    for (let connection = take(); connection !== 0; connection = take()) {
      yield [connection, this.module.bytes()];
    }
  }

  *takeAttempts(): Generator<FinishedAttempt> {
    while (this.module.exports.room_next_sheet()) {
      const sheet = this.module.text();
      const serial = this.module.exports.room_take_recording();
      yield { serial, sheet, recording: new Uint8Array(this.module.bytes()) };
    }
  }

  reportSaved(serial: number, id: string): void {
    this.module.putText(id);
    this.module.exports.room_report_saved(serial, true);
  }

  reportUnsaved(serial: number, cause: string): void {
    this.module.putText(cause);
    this.module.exports.room_report_saved(serial, false);
  }
}
