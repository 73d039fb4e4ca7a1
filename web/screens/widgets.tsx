import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Language } from "../core/types";
import { language } from "../drive/kept";
import type { Action } from "../input/actions";
import { keyName } from "../input/bindings";
import { deviceInUse } from "../input/device";

/** The control for an action on the device in use, or else its key. */
export function Key({ action }: { action: Action }) {
  const name = deviceInUse.value?.nameOf(action) ?? keyName(action);
  return <kbd class={/[,.;]/.test(name) ? "tiny-mark" : ""}>{name}</kbd>;
}

/** A sentence in which `{action}` stands for that action's key. */
export function WithKeys({ text }: { text: string }) {
  const parts = text.split(/[{}]/);
  return (
    <>{parts.map((part, index) => (index % 2 === 0 ? part : <Key key={part} action={part as Action} />))}</>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: [value: T, shown: ComponentChildren][];
  value: T;
  choose: (value: T) => void;
  disabled?: boolean;
}

/** One of a few, as a row of buttons. */
export function Choice<T extends string | number | boolean>(props: ChoiceProps<T>) {
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend>{props.label}</legend>
      <div>
        {props.options.map(([value, shown]) => (
          <button
            type="button"
            key={String(value)}
            aria-pressed={value === props.value}
            onClick={() => props.choose(value)}
          >
            {shown}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** A choice among the keys of a table of names. */
export function Setting<T extends string>(props: {
  label: string;
  names: Record<T, ComponentChildren>;
  setting: { value: T };
}) {
  const choose = (value: T) => {
    props.setting.value = value;
  };
  const options = Object.entries(props.names) as [T, ComponentChildren][];
  return <Choice label={props.label} options={options} value={props.setting.value} choose={choose} />;
}

export const LANGUAGE_NAMES: Record<Language, string> = { zh: "中文", en: "English" };

/** Named in the language that it leads to. */
export function LanguageSwitch() {
  const other = language.value === "zh" ? "en" : "zh";
  const change = () => {
    language.value = other;
  };
  return (
    <button type="button" class="quiet" lang={other} onClick={change}>
      {LANGUAGE_NAMES[other]}
    </button>
  );
}

/** Takes the focus as it opens, so that Tab goes on from inside it. */
export function Dialog(props: { label: string; class: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDivElement>(null);
  useEffect(() => dialog.current?.focus(), []);
  return (
    <div class="veil">
      <div ref={dialog} class={`dialog ${props.class}`} role="dialog" aria-label={props.label} tabIndex={-1}>
        {props.children}
      </div>
    </div>
  );
}
