export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function round(value, places = 2) {
  return Number(value.toFixed(places));
}

export function miss(what) {
  console.error(`Missed: ${what}`);
  process.exitCode = 1;
}
