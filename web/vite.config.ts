import { defineConfig, type Plugin, type Rolldown } from "vite";

/** The deck's primary colours, and the table's own that stand in for them. */
const COURT_COLOURS: Record<string, string> = {
  "#44F": "#2a4470",
  "#FC4": "#e6b84f",
  black: "#17211e",
  blue: "#1650c8",
  green: "#12702f",
  red: "#c21f30",
};

function recolourCourts(): Plugin {
  const recolour = (svg: string) =>
    svg.replace(/(?<=(?:fill|stroke)=")[^"]+/g, (colour) => COURT_COLOURS[colour] ?? colour);
  return {
    name: "recolour-courts",
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "asset" && /^[JQK][CDHS]\.svg$/.test(file.names[0] ?? ""))
          file.source = recolour(Buffer.from(file.source).toString());
      }
    },
  };
}

const LICENCES = "licences.txt";

/** Vite lists the packages that scripts import, and the typeface comes in through a style sheet. */
function addTypefaceLicence(): Plugin {
  return {
    name: "add-typeface-licence",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const path = "node_modules/@fontsource-variable/inter/LICENSE";
        const text = await this.fs.readFile(path, { encoding: "utf8" });
        (bundle[LICENCES] as Rolldown.OutputAsset).source += `\n## Inter (OFL-1.1)\n\n${text}`;
      },
    },
  };
}

export default defineConfig({
  logLevel: "warn",
  plugins: [recolourCourts(), addTypefaceLicence()],
  build: {
    outDir: "../src/cleaving_hearts/server/static",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    // Nothing is inlined, so that the content security policy needs no exceptions.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // Chromium then compiles the table as it loads, and not in the middle of the first tap.
        postBanner: ({ name }) => (name === "TableScreen" ? "//# allFunctionsCalledOnLoad" : ""),
      },
    },
  },
});
