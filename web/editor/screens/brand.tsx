import type { ComponentChildren } from "preact";
import { language } from "../../drive/kept";
import { Button } from "../panels/fields";
import { words } from "../words";

export function Brand({ children }: { children?: ComponentChildren }) {
  return (
    <header class="brand">
      <img src="icon.svg" alt="" />
      <h1>{words().title}</h1>
      {children}
      <OtherLanguage />
    </header>
  );
}

export function OtherLanguage() {
  const other = language.value === "zh" ? "en" : "zh";
  const change = () => {
    language.value = other;
  };
  return (
    <Button class="quiet" act={change}>
      {other === "zh" ? "中文" : "English"}
    </Button>
  );
}
