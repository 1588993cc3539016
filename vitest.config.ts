import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/{unit,api,cli}/**/*.test.ts"],
    globalSetup: ["test/support/build.ts"],
    setupFiles: ["test/support/seed.ts"],
    // These only catch a hang: speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
