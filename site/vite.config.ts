import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The runtimes look for their files beside themselves. In a sandbox they are handed them. */
const withoutOwnFiles = (): Plugin => ({
  name: "without-own-files",
  enforce: "pre",
  transform: (code, id) =>
    /node_modules\/(pyodide|@yowasp)\//.test(id) ? code.replaceAll("import.meta.url", '"file:///"') : null,
});

export default defineConfig({
  // Relative paths, so that the site works under any sub-path.
  base: "./",
  publicDir: "generated/public",
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  worker: { format: "iife", plugins: () => [withoutOwnFiles()] },
  plugins: [
    VitePWA({
      manifest: false,
      injectRegister: "inline",
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,wasm,txt}"],
        // These are cached when they are first needed, by `download.ts`.
        globIgnores: ["**/{clang,python}.worker-*"],
        maximumFileSizeToCacheInBytes: 16 << 20,
        clientsClaim: true,
      },
    }),
  ],
});
