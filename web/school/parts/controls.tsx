import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../words";
import { Failure } from "./loading";

export const LONGEST_NAME = 32;

/** Runs one piece of work at a time, and keeps what went wrong. */
export function useWork() {
  const [state, setState] = useState<{ busy?: boolean; done?: boolean; failure?: unknown }>({});
  const run = async (work: () => unknown) => {
    if (!state.busy) {
      setState({ busy: true });
      try {
        await work();
        setState({ done: true });
      } catch (failure) {
        setState({ failure });
      }
    }
  };
  return { ...state, run };
}

export function Action(props: { act: () => unknown; class?: string; children: ComponentChildren }) {
  const { busy, failure, run } = useWork();
  return (
    <>
      <button type="button" class={props.class} aria-busy={busy} onClick={() => run(props.act)}>
        {props.children}
      </button>
      <Failure cause={failure} />
    </>
  );
}

/** For what cannot be undone. It says what will happen, and asks again. */
export function Drastic({ label, warning, act }: { label: string; warning: string; act: () => unknown }) {
  const [asking, setAsking] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const confirmed = async () => {
    await act();
    setAsking(false);
    toggle.current?.focus();
  };
  return (
    <>
      <button ref={toggle} type="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {asking ? words().cancel : label}
      </button>
      {asking && (
        <div class="warning">
          <p role="alert">{warning}</p>
          <Action class="danger" act={confirmed}>
            {label}
          </Action>
        </div>
      )}
    </>
  );
}

export type Entries = (name: string) => string;

interface FormProps {
  go: string;
  /** Shown once it has worked. */
  done?: string;
  class?: string;
  submit: (entry: Entries) => unknown;
  children: ComponentChildren;
}

export function Form(props: FormProps) {
  const { busy, done, failure, run } = useWork();
  const submit = (event: Event) => {
    event.preventDefault();
    const entries = new FormData(event.currentTarget as HTMLFormElement);
    run(() => props.submit((name) => String(entries.get(name) ?? "")));
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      {props.children}
      <button type="submit" class="primary" aria-busy={busy}>
        {props.go}
      </button>
      <Failure cause={failure} />
      {done && props.done && (
        <p class="good" role="status">
          {props.done}
        </p>
      )}
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes) {
  return (
    <label class="field">
      {label}
      <input required {...input} />
    </label>
  );
}

export function Select(props: { label: string; name: string; initial: string; options: [string, string][] }) {
  const [value, setValue] = useState(props.initial);
  return (
    <label class="field">
      {props.label}
      <select name={props.name} value={value} onChange={(event) => setValue(event.currentTarget.value)}>
        {props.options.map(([option, shown]) => (
          <option key={option} value={option}>
            {shown}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewPassword() {
  const text = words().password;
  return (
    <>
      <Field label={text.choose} name="password" type="password" autocomplete="new-password" />
      <Field label={text.again} name="again" type="password" autocomplete="new-password" />
    </>
  );
}

export function newPassword(entry: Entries): string {
  if (entry("password") !== entry("again")) {
    throw new Error(words().password.mismatch);
  }
  return entry("password");
}

interface HeadingProps {
  title: string;
  up?: { path: string; name: string };
  note?: string;
  children?: ComponentChildren;
}

/** Takes the focus as its screen opens, so that the screen is announced and Tab goes on from its top. */
export function Heading({ title, up, note, children }: HeadingProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const product = words().title;
  useEffect(() => {
    document.title = `${title} · ${product}`;
  }, [title, product]);
  return (
    <div class="heading">
      <div>
        {up && (
          <a class="up" href={`#/${up.path}`}>
            <bdi>{up.name}</bdi>
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {note && <p class="note">{note}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

export function Card(props: { title: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={`card ${props.class ?? ""}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}
