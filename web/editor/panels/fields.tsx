import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../../core/types";
import type { Placed } from "../model/draft";
import { type Path, partAt } from "../model/paths";
import { wrapped } from "../model/vectors";
import type { LayerProps } from "../plan/handles";
import type { Tool, ToolName } from "../plan/tools";
import { words } from "../words";

/** Shows a value in an input, without wiping what is being typed each time that the form is drawn. */
function useShown(value: string) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) {
      input.current.value = value;
    }
  }, [value]);
  return input;
}

interface FieldProps<T> {
  label: string;
  value: T | undefined;
  /** What holds while it is empty. Without this, it cannot be emptied. */
  usual?: T;
  set: (value: T | undefined) => void;
}

export function NumberField({ label, value, usual, set, unit }: FieldProps<number> & { unit?: string }) {
  const shown = (number?: number) => (number === undefined ? "" : String(Number(number.toFixed(4))));
  const change = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (Number.isFinite(input.valueAsNumber)) {
      set(input.valueAsNumber);
    } else if (usual === undefined) {
      input.value = shown(value);
    } else {
      set(undefined);
    }
  };
  return (
    <label class={usual !== undefined && value !== undefined ? "row changed" : "row"}>
      <span>{label}</span>
      <input
        ref={useShown(shown(value))}
        type="number"
        step="any"
        placeholder={shown(usual)}
        onChange={change}
      />
      <i>{unit}</i>
    </label>
  );
}

export function TextField({ label, value = "", set }: FieldProps<string>) {
  return (
    <label class="row wide">
      <span>{label}</span>
      <input
        ref={useShown(value)}
        onChange={({ currentTarget }) => set(currentTarget.value.trim() || undefined)}
      />
    </label>
  );
}

/** A name in both languages. Until they are made to differ, typing one sets the other too. */
export function NameField({ label, value = { zh: "", en: "" }, usual, set }: FieldProps<Text>) {
  const { zh, en } = value;
  const together = zh === en || (zh === usual?.zh && en === usual.en);
  const { languages } = words();
  return (
    <>
      <TextField
        label={`${label} (${languages.zh})`}
        value={zh}
        set={(text = en) => set({ zh: text, en: together ? text : en })}
      />
      <TextField
        label={`${label} (${languages.en})`}
        value={en}
        set={(text = zh) => set({ zh: zh || text, en: text })}
      />
    </>
  );
}

export function Toggle({
  label,
  value,
  set,
}: {
  label: string;
  value: boolean;
  set: (value: boolean) => void;
}) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Select<T extends string>(props: {
  label: string;
  names: Record<T, string>;
  value: T;
  set: (value: T) => void;
}) {
  return (
    <label class="row wide">
      <span>{props.label}</span>
      <select value={props.value} onChange={({ currentTarget }) => props.set(currentTarget.value as T)}>
        {Object.entries<string>(props.names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Button(props: {
  act: () => void;
  class?: string;
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}) {
  const { act, label, pressed, ...rest } = props;
  return (
    <button type="button" title={label} aria-label={label} aria-pressed={pressed} onClick={act} {...rest} />
  );
}

/** Takes a tool up, or puts it down again. */
export function ToolButton({
  editing,
  name,
  make,
  ...rest
}: LayerProps & { name: ToolName; make: () => Tool; class?: string; disabled?: boolean }) {
  const held = editing.tool.value?.name === name;
  const toggle = () => {
    editing.tool.value?.finish();
    editing.selection.value = undefined;
    editing.tool.value = held ? undefined : make();
  };
  return (
    <Button act={toggle} pressed={held} {...rest}>
      {words().tools[name].name}
    </Button>
  );
}

/** A field's `value` and `set`, for one entry of the draft. */
export function entry<T>({ editing }: LayerProps, path: Path) {
  return { value: partAt<T>(editing.draft, path), set: (value: T | undefined) => editing.set(path, value) };
}

export function PlaceFields({ editing, path, turns = true }: LayerProps & { path: Path; turns?: boolean }) {
  const text = words().place;
  const { yaw_deg = 0 } = partAt<Placed>(editing.draft, path) ?? {};
  const turnTo = (angle_deg = 0) => editing.set([...path, "yaw_deg"], wrapped(angle_deg));
  return (
    <>
      <NumberField label={text.east} unit="m" {...entry<number>({ editing }, [...path, "at", 0])} />
      <NumberField label={text.north} unit="m" {...entry<number>({ editing }, [...path, "at", 1])} />
      {turns && <NumberField label={text.angle} unit="°" value={yaw_deg} set={turnTo} />}
    </>
  );
}

/** The form of whatever is selected. */
export function Selected({
  editing,
  title,
  children,
}: LayerProps & { title: string; children?: ComponentChildren }) {
  return (
    <section class="card selection" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {editing.canRemoveSelection() && (
          <Button class="quiet" act={() => editing.removeSelection()}>
            {words().remove}
          </Button>
        )}
      </header>
      {children}
    </section>
  );
}

export function NoImporter() {
  return <p class="card warning">{words().noImporter}</p>;
}
