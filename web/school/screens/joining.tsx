import { useEffect } from "preact/hooks";
import { linkWith } from "../model/places";
import { classes } from "../model/server";
import { Action, Heading } from "../parts/controls";
import { Shared } from "../parts/sharing";
import { type ClassProps, upTo } from "../parts/with-class";
import { words } from "../words";

const RECOUNT_MS = 3000;

/** For the projector. */
export function JoiningScreen({ group, reload }: ClassProps) {
  const text = words().joining;
  const open = group.join_code !== "";
  useEffect(() => {
    const timer = open ? setInterval(reload, RECOUNT_MS) : undefined;
    return () => clearInterval(timer);
  }, [open, reload]);
  return (
    <>
      <Heading title={text.title(group.name)} up={upTo(group)}>
        <Action class={open ? "" : "primary"} act={() => classes.setJoining(group.id, !open).then(reload)}>
          {open ? text.close : text.open}
        </Action>
      </Heading>
      <div class="card projected">
        {open ? <Shared link={linkWith({ join: group.join_code })} /> : <p>{text.closed}</p>}
        <p role="status">{text.joined(group.learners)}</p>
      </div>
    </>
  );
}
