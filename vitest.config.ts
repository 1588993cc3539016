import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    // Installing needs the registry, so `npm test` leaves it to CI.
    include: [mode === "install" ? "test/install/*.test.ts" : "test/{unit,api,cli,release}/**/*.test.ts"],
    globalSetup: ["test/support/build.ts"],
    setupFiles: ["test/support/seed.ts", "test/support/tidy.ts"],
    // These only catch a hang: speed is measured by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
