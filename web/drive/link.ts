const RETRY_S = { first: 0.25, longest: 4 };

/** A reliable, ordered carrier of whole messages. */
export interface Call {
  send(message: ArrayBuffer): void;
  /** The listener hears nothing more. */
  hangUp(): void;
}

export interface CallListener<Closed = void> {
  opened(): void;
  received(message: Uint8Array): void;
  closed(): Closed;
}

/** Calls a room. The listener hears nothing until this has returned. */
export type Dialler = (listener: CallListener) => Call;

/** A call that is made again after it drops, for as long as the listener's `closed` says so. */
export class Link {
  private call: Call | undefined;
  private retry_s = RETRY_S.first;

  constructor(
    private readonly dial: Dialler,
    private readonly listener: CallListener<boolean>,
  ) {
    this.open();
  }

  /** What is lost here, the client sends again after the next `opened`. */
  send(message: ArrayBuffer): void {
    this.call?.send(message);
  }

  /** Gives up on the present call, without waiting for a dead network to confirm it. */
  drop(): void {
    const { call } = this;
    if (!call) {
      return;
    }
    this.call = undefined;
    call.hangUp();
    if (this.listener.closed()) {
      // A whole class reconnects after a restart, and should not do so in step.
      setTimeout(() => this.open(), 1000 * this.retry_s * (0.5 + Math.random()));
      this.retry_s = Math.min(2 * this.retry_s, RETRY_S.longest);
    }
  }

  private open(): void {
    this.call = this.dial({
      opened: () => this.listener.opened(),
      received: (message) => {
        this.retry_s = RETRY_S.first;
        this.listener.received(message);
      },
      closed: () => this.drop(),
    });
  }
}
