import { defineConfig } from "vite";

export default defineConfig({
  root: "site",
  // Every address is relative, so the site works from any folder.
  base: "./",
  appType: "mpa",
  // The report's styles lie outside this folder, and its `light-dark()` needs no rewriting.
  build: { outDir: "../dist", emptyOutDir: true, cssTarget: "chrome123", modulePreload: false },
  worker: { format: "es" },
});
