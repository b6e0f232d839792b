// First, so that every screen's own styles come after it.
import "./ui/base.css";

import { render } from "preact";
import { LocationProvider } from "preact-iso";
import { Routes } from "./routes";

render(
  <LocationProvider>
    <Routes />
  </LocationProvider>,
  document.getElementById("app") as HTMLElement,
);
