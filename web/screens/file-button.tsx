import type { ComponentChildren } from "preact";

export function FileButton(props: {
  accept?: string;
  class?: string;
  take: (file: File) => void;
  children: ComponentChildren;
}) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) {
      props.take(file);
    }
  };
  return (
    <label class={`button ${props.class ?? ""}`}>
      {props.children}
      <input type="file" class="unseen" accept={props.accept} onChange={choose} />
    </label>
  );
}
