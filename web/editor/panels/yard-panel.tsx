import type { YardItemKind } from "../../core/types";
import type { Course, Dimension, YardItem } from "../model/draft";
import { kindOf, type Path, partAt, samePath } from "../model/paths";
import { wrapped } from "../model/vectors";
import { addCourse, addItem, moveYard, removeCourse, reorderItem, yardPoints } from "../model/yard-edits";
import type { LayerProps } from "../plan/handles";
import { Placer } from "../plan/tools";
import { said, words } from "../words";
import { Button, entry, NumberField, PlaceFields, Select, Selected, Toggle, ToolButton } from "./fields";

const YARD_KINDS: YardItemKind[] = ["bay", "parallel", "s-curve", "right-angle", "hill"];

export function YardPanel({ editing }: LayerProps) {
  const text = words().yard;
  const courses = editing.site.value.course ?? [];
  const coursePlacer = () =>
    new Placer("course", editing, ({ site }, at) => {
      addCourse(site, editing.kit.starter, at);
      editing.camera.show(yardPoints(site));
      return ["site", "course", (site.course?.length ?? 1) - 1, "start"];
    });
  const apronPlacer = () =>
    new Placer("apron", editing, ({ site }, at) => {
      site.apron = [...(site.apron ?? []), { at, length_m: 20, width_m: 20 }];
      return ["site", "apron", site.apron.length - 1];
    });
  const turnAll = (turn_deg: number) => () => editing.change(({ site }) => moveYard(site, [0, 0], turn_deg));
  return (
    <>
      <YardSelection editing={editing} />
      {courses.map((course, index) => (
        <CourseForm key={course.id} editing={editing} course={course} index={index} />
      ))}
      <div class="buttons">
        <ToolButton
          editing={editing}
          name="course"
          make={coursePlacer}
          class={courses.length > 0 ? "" : "primary"}
        />
        {courses.length > 0 && <ToolButton editing={editing} name="apron" make={apronPlacer} />}
      </div>
      {courses.length > 0 && (
        <div class="buttons">
          <span class="note">{text.turnWhole}</span>
          <Button act={turnAll(90)}>↺ 90°</Button>
          <Button act={turnAll(5)}>↺ 5°</Button>
          <Button act={turnAll(-5)}>↻ 5°</Button>
        </div>
      )}
    </>
  );
}

function YardSelection({ editing }: LayerProps) {
  const text = words().yard;
  const path = editing.selection.value;
  if (!path || partAt(editing.draft, path) === undefined) {
    return <p class="note">{editing.site.value.course?.length ? text.about : text.none}</p>;
  }
  switch (kindOf(path)) {
    case "site.course.item":
      return <ItemForm editing={editing} path={path} />;
    case "site.course.start":
      return (
        <Selected editing={editing} title={text.start}>
          <PlaceFields editing={editing} path={path} />
        </Selected>
      );
    case "site.apron":
      return (
        <Selected editing={editing} title={text.apron}>
          <NumberField
            label={words().place.length}
            unit="m"
            {...entry<number>({ editing }, [...path, "length_m"])}
          />
          <NumberField
            label={words().place.width}
            unit="m"
            {...entry<number>({ editing }, [...path, "width_m"])}
          />
          <PlaceFields editing={editing} path={path} />
        </Selected>
      );
    default:
      return <Selected editing={editing} title={words().place.bend} />;
  }
}

function ItemForm({ editing, path }: LayerProps & { path: Path }) {
  const text = words().yard;
  const { kind = "bay", yaw_deg = 0, mirrored = false } = partAt<YardItem>(editing.draft, path) ?? {};
  const sketch = editing.checks.yard.value.courses[Number(path[2])]?.items.find((item) => item.kind === kind);
  const turn = (by_deg: number) => () => editing.set([...path, "yaw_deg"], wrapped(yaw_deg + by_deg));
  const dimensions = (Object.keys(text.dimensions) as Dimension[]).filter((key) => sketch?.dimensions[key]);
  return (
    <Selected editing={editing} title={said(editing.kit.titles[kind])}>
      <div class="buttons">
        <Button act={turn(90)}>↺ 90°</Button>
        <Button act={turn(-90)}>↻ 90°</Button>
        <Button act={() => editing.set([...path, "mirrored"], !mirrored || undefined)} pressed={mirrored}>
          {text.mirror}
        </Button>
      </div>
      {dimensions.map((key) => (
        <NumberField
          key={key}
          label={text.dimensions[key]}
          unit={key === "gradient" ? "" : "m"}
          usual={sketch?.dimensions[key]}
          {...entry<number>({ editing }, [...path, key])}
        />
      ))}
      <p class="note">{text.standard}</p>
      <PlaceFields editing={editing} path={path} />
    </Selected>
  );
}

function CourseForm({ editing, course, index }: LayerProps & { course: Course; index: number }) {
  const text = words().yard;
  const path = ["site", "course", index];
  const change = (edit: (course: Course) => void) => editing.changePart(path, edit);
  const select = (order: number) => {
    editing.selection.value = [...path, "item", order];
  };
  const move = (from: number, to: number) => () => {
    change((each) => reorderItem(each, from, to));
    select(to);
  };
  const place = (kind: YardItemKind) => () => {
    editing.tool.value = new Placer("item", editing, (draft, at) => {
      const owner = partAt<Course>(draft, path);
      if (owner) {
        addItem(owner, kind, at);
      }
      return owner && [...path, "item", owner.item.length - 1];
    });
  };
  const remove = () => {
    editing.selection.value = undefined;
    editing.change(({ site }) => removeCourse(site, index));
  };
  return (
    <section class="card" aria-label={text.course(course.id)}>
      <header>
        <h3>{text.course(course.id)}</h3>
        <Button class="quiet" act={remove}>
          {words().remove}
        </Button>
      </header>
      <ol class="order">
        {course.item.map(({ kind }, order) => {
          const title = said(editing.kit.titles[kind]);
          return (
            <li key={kind}>
              <Button
                act={() => select(order)}
                pressed={samePath(editing.selection.value, [...path, "item", order])}
              >
                {order + 1}. {title}
              </Button>
              <Button label={text.earlier(title)} disabled={order === 0} act={move(order, order - 1)}>
                ↑
              </Button>
              <Button
                label={text.later(title)}
                disabled={order === course.item.length - 1}
                act={move(order, order + 1)}
              >
                ↓
              </Button>
            </li>
          );
        })}
      </ol>
      <div class="buttons">
        {YARD_KINDS.filter((kind) => course.item.every((item) => item.kind !== kind)).map((kind) => (
          <Button key={kind} act={place(kind)}>
            + {said(editing.kit.titles[kind])}
          </Button>
        ))}
      </div>
      <Select
        label={text.licenceClass}
        names={text.classes}
        value={course.class}
        set={(wanted) => editing.set([...path, "class"], wanted)}
      />
      <Toggle
        label={text.wayBack}
        value={Boolean(course.back_through ?? course.way_back)}
        set={(on) => editing.set([...path, "back_through"], on ? [] : undefined)}
      />
    </section>
  );
}
