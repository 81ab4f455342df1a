import { effect } from "@preact/signals";
import { render } from "preact";
import { appearance, locale } from "../state/surroundings.ts";
import { App } from "./App.tsx";
import { startUp } from "./startup.ts";
import "./app.css";
import { followLanguage } from "../state/language.ts";

effect(() => {
  const { documentElement } = document;
  documentElement.lang = locale.value.language;
  documentElement.dataset.theme = appearance.value.dark ? "dark" : "light";
});

startUp();
followLanguage().then(() => {
  document.body.replaceChildren();
  render(<App />, document.body);
});
