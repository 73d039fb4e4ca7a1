// The school's own car, thresholds and wording.

import { useState } from "preact/hooks";
import type { Language, LicenceClass, Subject } from "../../core/types";
import { setLocal, standardAt } from "../model/local";
import { type Path, partAt } from "../model/paths";
import type { StandardRule } from "../model/server";
import type { LayerProps } from "../plan/handles";
import { said, words } from "../words";
import { Button, NumberField, Select, TextField, Toggle } from "./fields";

/** By the end of a setting's name. */
const UNITS: Record<string, string> = {
  m: "m",
  s: "s",
  kg: "kg",
  deg: "°",
  kmh: "km/h",
  mps: "m/s",
  mps2: "m/s²",
  rpm: "rpm",
};

/** A field's `value`, `usual` and `set`, for one setting. */
function setting<T>({ editing }: LayerProps, path: Path) {
  return {
    value: partAt<T>(editing.draft.local, path),
    usual: standardAt<T>(editing.kit, path),
    set: (value: T | undefined) => editing.change((draft) => setLocal(draft, editing.kit, path, value)),
  };
}

function NumberSetting({
  editing,
  path,
  label,
  unitOf = path[path.length - 1],
}: LayerProps & { path: Path; label: string; unitOf?: Path[number] }) {
  const unit = UNITS[String(unitOf).split("_").pop() ?? ""];
  return <NumberField key={path.join()} label={label} unit={unit} {...setting<number>({ editing }, path)} />;
}

function Tabs<T extends string>({
  names,
  value,
  set,
}: {
  names: Record<T, string>;
  value: T;
  set: (value: T) => void;
}) {
  return (
    <div class="buttons">
      {(Object.keys(names) as T[]).map((key) => (
        <Button key={key} pressed={key === value} act={() => set(key)}>
          {names[key]}
        </Button>
      ))}
    </div>
  );
}

export function CarPanel({ editing }: LayerProps) {
  const text = words().car;
  const [licenceClass, setClass] = useState<LicenceClass>("C1");
  const path = ["cars", licenceClass];
  const presets = editing.kit.presets.car;
  const body = partAt<Record<string, number>>(editing.draft.local, [...path, "body"]);
  const now = (key: string) => body?.[key] ?? standardAt(editing.kit, [...path, "body", key]);
  const fitting = presets.findIndex((preset) =>
    Object.entries(preset.body).every(([key, value]) => now(key) === value),
  );
  const names = Object.fromEntries(presets.map(({ name }, index) => [String(index), said(name)]));
  if (fitting < 0) {
    names.own = body ? text.measured : text.builtIn;
  }
  const choose = (index: string) =>
    editing.change((draft) => {
      setLocal(draft, editing.kit, path, undefined);
      for (const [key, value] of Object.entries(presets[Number(index)]?.body ?? {})) {
        setLocal(draft, editing.kit, [...path, "body", key], value);
      }
    });
  return (
    <>
      <Tabs names={text.classes} value={licenceClass} set={setClass} />
      <p class="note">{text.about}</p>
      <Select label={text.model} names={names} value={fitting < 0 ? "own" : String(fitting)} set={choose} />
      {Object.entries(text.fields).map(([key, label]) => (
        <NumberSetting key={key} editing={editing} label={label} path={[...path, ...key.split(".")]} />
      ))}
    </>
  );
}

export function RulesPanel({ editing }: LayerProps) {
  const text = words().rules;
  const [subject, setSubject] = useState<Subject>("yard");
  const [sought, seek] = useState("");
  const path = ["rules", subject];
  const { thresholds, rule: rules } = editing.kit.standard.rules[subject];
  const fits = ({ title, clause }: StandardRule) =>
    `${title.zh} ${title.en} ${clause}`.toLowerCase().includes(sought.toLowerCase());
  return (
    <>
      <Tabs names={text.subjects} value={subject} set={setSubject} />
      <p class="note">{text.about}</p>
      <NumberSetting editing={editing} label={text.passScore} path={[...path, "pass_score"]} />
      <NumberSetting editing={editing} label={text.attempts} path={[...path, "attempts"]} />
      <details class="card">
        <summary>{text.tuning}</summary>
        {Object.keys(thresholds).map((key) => (
          <NumberSetting
            key={key}
            editing={editing}
            label={text.thresholds[key] ?? key}
            path={[...path, "thresholds", key]}
          />
        ))}
      </details>
      <input
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        onInput={({ currentTarget }) => seek(currentTarget.value)}
      />
      {rules.filter(fits).map((rule) => (
        <RuleForm key={subject + rule.id} editing={editing} rule={rule} path={[...path, "rule", rule.id]} />
      ))}
    </>
  );
}

function RuleForm({ editing, rule, path }: LayerProps & { rule: StandardRule; path: Path }) {
  const text = words().rules;
  const enabled = setting<boolean>({ editing }, [...path, "enabled"]);
  const usuallyOn = enabled.usual ?? true;
  const bounds = Object.entries(rule.when ?? {}).flatMap(([reading, condition]) =>
    (Object.keys(condition) as ("above" | "up_to")[]).map((bound) => ({ reading, bound })),
  );
  return (
    <details class={partAt(editing.draft.local, path) ? "rule changed" : "rule"}>
      <summary>{said(rule.title)}</summary>
      <Toggle
        label={text.judged(rule.clause)}
        value={enabled.value ?? usuallyOn}
        set={(on) => enabled.set(on === usuallyOn ? undefined : on)}
      />
      <NumberSetting editing={editing} label={text.points} path={[...path, "points"]} />
      {bounds.map(({ reading, bound }) => (
        <NumberSetting
          key={reading + bound}
          editing={editing}
          label={text.bounds[bound]}
          path={[...path, "when", reading, bound]}
          unitOf={reading}
        />
      ))}
      {rule.for_s !== undefined && (
        <NumberSetting editing={editing} label={text.lasting} path={[...path, "for_s"]} />
      )}
      {rule.touches?.tolerance_m !== undefined && (
        <NumberSetting editing={editing} label={text.tolerance} path={[...path, "touches", "tolerance_m"]} />
      )}
    </details>
  );
}

export function PromptsPanel({ editing }: LayerProps) {
  const text = words();
  const [subject, setSubject] = useState<Subject>("yard");
  const [language, setLanguage] = useState<Language>(text.language);
  const { prompts, instructions = {}, question = [] } = editing.kit.standard.rules[subject];
  const paths = [
    ...Object.keys(prompts).map((key) => ["prompts", key]),
    ...Object.keys(instructions).map((key) => ["instructions", key]),
    ...question.map(({ id }) => ["question", id, "text"]),
  ];
  return (
    <>
      <Tabs names={text.rules.subjects} value={subject} set={setSubject} />
      <Tabs names={text.languages} value={language} set={setLanguage} />
      <p class="note">{text.prompts.about}</p>
      {paths.map((inRules) => {
        const path = ["rules", subject, ...inRules, language];
        const { value, usual = "", set } = setting<string>({ editing }, path);
        return (
          <div key={path.join()} class={value ? "prompt changed" : "prompt"}>
            <TextField label={usual} value={value} set={set} />
          </div>
        );
      })}
    </>
  );
}
