import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../src/cleaving_hearts/server/static",
    emptyOutDir: true,
    // Nothing is inlined, so that the content security policy needs no exceptions.
    assetsInlineLimit: 0,
  },
});
