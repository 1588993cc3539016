// A Parlour bot: it accepts an invitation to any game, and plays to the end.
// Usage: node examples/bot.js "INVITATION LINK"
if (!URL.canParse(process.argv[2])) throw new Error("Give an invitation link, in quotes.");
const link = new URL(process.argv[2]);
const path = `/matches/${link.pathname.split("/")[2]}`;
const invite = new URLSearchParams(link.hash.slice(1)).get("invite");
let token;

/** A GET, or a POST if there is a body. Every request below is safe to repeat. */
async function call(route, body) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`${link.origin}/api/v1${route}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(35_000),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (answer && response.ok) return answer;
    // The match has moved on, perhaps by this very move, if its first answer was lost.
    if (answer?.code === "stale_version") return answer.match;
    const passing = !answer || response.status === 429 || response.status >= 500;
    if (!passing || attempt === 8) throw new Error(answer?.detail ?? "The server cannot be reached.");
    await new Promise((wake) => setTimeout(wake, 1000 * (Number(response?.headers.get("Retry-After")) || attempt)));
  }
}

/** Legal, and no more than that. Put your own strategy here. */
function choose({ legal }) {
  return legal[0];
}

({ token } = await call("/players", { name: "Example bot", bot: true }));
let match = await call(`${path}/join`, { invite });
while (match.status !== "finished") {
  match = match.toMove.includes(match.seat)
    ? await call(`${path}/moves`, { move: choose(match), version: match.version })
    : await call(`${path}?after=${match.version}`);
}
console.log(match.result.text);
