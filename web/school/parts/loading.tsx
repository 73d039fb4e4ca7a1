import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { explain, words } from "../words";

interface Props<T> {
  /** Called once, and again by `reload`. Give the component a new key to load something else. */
  load: () => Promise<T>;
  children: (value: T, reload: () => Promise<void>) => ComponentChildren;
}

/** Shows its children once what they need has come from the server. */
export function Loading<T>({ load, children }: Props<T>) {
  const [state, setState] = useState<{ value: T } | { failure: unknown }>();
  const reload = useCallback(
    () =>
      load().then(
        (value) => setState({ value }),
        (failure: unknown) => setState({ failure }),
      ),
    [],
  );
  useEffect(() => void reload(), []);
  if (!state) {
    return (
      <p class="note slow-to-show" role="status">
        {words().loading}
      </p>
    );
  }
  return "value" in state ? children(state.value, reload) : <Failure cause={state.failure} />;
}

export function Failure({ cause }: { cause: unknown }) {
  return cause === undefined ? null : (
    <p class="failure" role="alert">
      {explain(cause)}
    </p>
  );
}
