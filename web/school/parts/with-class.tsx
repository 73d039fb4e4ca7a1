import type { ComponentChildren } from "preact";
import { ApiError } from "../../core/api";
import { classes } from "../model/server";
import type { SchoolClass } from "../model/types";
import { Loading } from "./loading";

export interface ClassProps {
  group: SchoolClass;
  reload: () => Promise<void>;
}

/** For the screens below a class's page, which need none of its figures. */
export function WithClass({
  id,
  screen: Screen,
}: {
  id: string;
  screen: (props: ClassProps) => ComponentChildren;
}) {
  const load = async () => {
    const group = (await classes.list()).find((each) => each.id === id);
    if (!group) {
      throw new ApiError(404, id, "no-such-class");
    }
    return group;
  };
  return <Loading load={load}>{(group, reload) => <Screen group={group} reload={reload} />}</Loading>;
}

export function upTo({ id, name }: { id: string; name: string }) {
  return { path: `class/${id}`, name };
}
